// A particle depends on the sound before it, so a number or a name is followed by a counter, a noun
// or a particle that never changes.

import type { Words } from "./en.ts";
import { mapKo } from "./map.ko.ts";
import { number } from "./numbers.ts";

export const ko: Words = {
  ...mapKo,
  sections: "메뉴",
  views: { test: "반례 찾기", map: "지도 그리기" },
  headlines: { test: "내 코드는 어디서 틀릴까요?", map: "지도를 그리면 바로 풀립니다" },
  leads: {
    test: "코드를 붙여 넣으면 틀리는 작은 입력과 그 이유를 찾아 드립니다.",
    map: "한 칸 고칠 때마다 답이 바뀝니다. 지도를 생성하거나 입력을 붙여 넣어도 됩니다.",
  },
  problem: "문제",
  themes: { light: "밝은 테마", dark: "어두운 테마" },
  privacy: "모든 것이 브라우저 안에서 실행됩니다. 코드는 어디에도 전송되지 않습니다.",
  licences: "라이선스",
  damagedLink:
    "링크가 손상되었거나, 잘렸거나, 더 새 버전에서 만든 것이어서 열지 못했습니다. 전체 링크를 다시 받아 주세요.",
  copy: "복사",
  copying: {
    copied: "복사했습니다",
    refused: "브라우저가 막았습니다",
    tooLong: "링크에 담기엔 큽니다",
  },
  broken:
    "필요한 파일을 불러오거나 실행하지 못했습니다. 연결을 확인하고 다시 시도해 주세요. 사이트가 업데이트되었다면 새로 고쳐 주세요. 작업한 내용은 남아 있습니다.",
  reload: "새로 고침",

  program: "내 코드",
  language: "언어",
  runsHere: "여기서 실행",
  needsCommand: "명령줄 도구 필요",
  openFile: "파일 열기",
  tryExample: "틀린 예시로 해 보기",
  restoreProgram: "내 코드로 돌아가기",
  otherPrograms: (count) => `저장된 다른 코드 ${number(count)}개`,
  lineCount: (count) => `${number(count)}줄`,
  deleteProgram: "이 코드 삭제",
  confirmDeleteProgram: (title) => `이 코드를 영구히 삭제할까요? ${title}`,
  pasteHere: "Python, C, C++ 코드를 여기에 붙여 넣으세요.",
  editorKeys: "Ctrl+Enter: 실행 · Esc 다음 Tab: 편집기에서 나가기",
  run: "반례 찾기",
  stop: "중지",
  complaints: {
    empty: "아직 코드가 없습니다. 붙여 넣거나, 파일을 열거나, 예시로 해 보세요.",
    tooLong: "코드는 512 KB까지만 받습니다. 기존 내용은 그대로입니다.",
    notText: "텍스트 파일이 아닙니다. 실행 파일이 아닌 소스 코드를 열어 주세요.",
  },
  unsaved: "브라우저가 코드를 저장하지 못했습니다. 새로 고치면 사라집니다.",
  cannotRun: (language) =>
    `${language} 코드는 브라우저에서 실행할 수 없습니다. 아래 명령으로 같은 검사를 할 수 있습니다.`,
  install:
    "`gridwright` 명령줄 도구는 이 페이지의 운영자에게 받을 수 있습니다. Gridwright 소스와 Rust가 있다면 `cargo install --locked --path crates/cli` 명령으로 설치합니다.",
  getCommand: "명령줄 도구 내려받기",
  panes: { statement: "문제", result: "결과" },
  noResult: "예제, 테스트 모음, 무작위 탐색 순으로 코드를 실행합니다. 결과는 여기에 나옵니다.",
  stopped: "검사를 중지했습니다.",
  stoppedExplaining: "이유를 알아내기 전에 검사를 중지했습니다.",
  stale: "이 검사 뒤에 코드가 바뀌었습니다.",
  stages: {
    prepare: "준비",
    sample: "예제",
    suite: "테스트 모음",
    search: "무작위 탐색",
    hunt: "탐색",
    timing: "찾은 입력의 시간 측정",
    explain: "반례를 찾았습니다. 이유를 알아봅니다",
  },
  activities: {
    downloading: (done, all) => `실행 환경을 내려받는 중: ${done} / ${all} MB`,
    starting: "실행 환경을 시작하는 중",
    compiling: "컴파일하는 중",
    measuring: "브라우저의 속도를 재는 중",
    sample: "문제의 예제를 실행하는 중",
    suite: (done, all) => `${all}개 중 ${done}개`,
    search: (done) => `지금까지 입력 ${number(done)}개`,
    timing: "찾은 입력으로 다시 실행하는 중",
    shrinking: (bytes) => `입력을 줄이는 중: ${number(bytes)}바이트`,
    diagnosing: "원인을 찾으려고 실험하는 중",
  },
  elapsed: (seconds) => `시작한 지 ${seconds}초`,
  runTime: (seconds, limit) => `이번 실행은 ${seconds}초째입니다. 시간 제한은 ${limit}초입니다.`,
  overLimit: "실행이 시간 제한을 넘었습니다",
  allowance: (seconds) =>
    `브라우저는 채점 서버보다 느리므로 ${seconds}초까지 기다린 뒤에 시간 초과로 판정합니다.`,
  repeating: "컴퓨터가 바빴을 수도 있어서 한 번 더 실행합니다.",

  slowestInput: "가장 느린 입력",
  aboutSlowest: (seconds) => `내 코드가 가장 느려지는 입력을 약 ${seconds}초 동안 찾습니다.`,
  pasteFirst: "먼저 코드를 붙여 넣으세요",
  findSlowest: "가장 느린 입력 찾기",
  slowestVerdicts: { AC: "제한 안에 끝납니다", TLE: "시간 초과", MLE: "메모리 초과" },
  slowestOf: (runs) => `${number(runs)}번의 실행 중 가장 느린 입력`,
  timings: { found: "찾은 입력", suite: "테스트 모음의 가장 느린 입력", limit: "시간 제한" },
  millis: (millis, wasStopped) => `${number(millis)} ms${wasStopped ? "에서 중단" : ""}`,

  accepted: "반례를 찾지 못했습니다",
  passed: (runs) =>
    `예제, 테스트 모음, 무작위 탐색에서 입력 ${number(runs)}개를 모두 통과했습니다. 다만 정답이라는 증명은 아닙니다.`,
  failedOn: (run) => `${number(run)}번째 입력`,
  compileError: "컴파일 에러",
  cannotBuild:
    "여기서는 컴파일되지 않습니다. 아래 메시지가 코드의 실수가 아니라면 백준에서는 컴파일될 수도 있습니다.",
  otherCompiler:
    "이 페이지는 clang과 libc++로 컴파일합니다. gcc에서는 컴파일되는 코드라면 아래 명령을 쓰세요.",
  fallbacks: {
    cpp20:
      "자주 쓰는 헤더를 모두 넣고 C++20으로 컴파일해야 했습니다. 백준에서 컴파일 에러가 나면 include를 확인하거나 C++20을 고르세요.",
    cpp14: "여기서는 C++14로만 컴파일됩니다. 백준에서 컴파일 에러가 나면 C++14를 고르세요.",
    c: "C++로는 컴파일되지 않아 C로 컴파일했습니다. 백준에서도 C를 고르세요.",
  },
  undecided: "브라우저에서는 판정할 수 없습니다",
  partlyPassed: (passed, undecided) =>
    `틀린 입력은 없습니다. ${number(passed)}개는 통과했고, ${number(undecided)}개는 여기서 채점하지 못했습니다.`,
  failedHere: "여기서는 아래처럼 틀리지만, 채점 서버의 결과는 다를 수 있습니다.",
  rightHere:
    "여기서는 틀린 답을 내지 않았지만, 채점 서버에서는 런타임 에러가 나거나 틀릴 수 있습니다.",
  misstepTitles: {
    index: "인덱스가 배열을 벗어납니다",
    library: "컨테이너를 잘못 사용합니다",
    noReturn: "함수가 값을 반환하지 않습니다",
  },
  missteps: {
    index: (line) => `${line}번째 줄에서 인덱스나 포인터가 배열의 범위를 벗어납니다.`,
    library: (message) =>
      `범위 밖의 인덱스나 빈 컨테이너를 사용합니다. C++ 라이브러리의 메시지: ${message}.`,
    noReturn: (line) => `${line}번째 줄의 함수가 값을 반환하지 않고 끝납니다.`,
  },
  fixMisstep:
    "그 뒤의 동작은 정해져 있지 않아서 채점 서버의 결과는 다를 수 있습니다. 이것부터 고쳐 보세요.",
  shortLong:
    "`long` 타입은 여기서 4바이트, 채점 서버에서 8바이트입니다. `long long` 타입은 어디서나 8바이트입니다.",
  undecidedInputs: (count) => `입력 ${number(count)}개:`,
  obstacles: {
    stack: "재귀가 브라우저의 스택보다 깊습니다. 채점 서버의 스택은 훨씬 큽니다.",
    threads: "스레드가 필요하지만 웹 페이지에서는 만들 수 없습니다.",
    exceptions: "예외를 던지지만 여기서는 잡을 수 없습니다.",
    system: "브라우저에 없는 모듈이나 시스템 호출이 필요합니다.",
    time: "시간 제한을 넘겼지만, 브라우저에서는 프로그램에 따라 그만큼 느려질 수 있습니다.",
    memory: "메모리 제한보다 많이 요청했지만, 채점 서버는 실제로 쓴 양만 셉니다.",
  },
  askCommand: "명령줄 도구는 채점 서버처럼 코드를 직접 실행합니다.",
  nearLimit: "가장 느린 실행이 시간 제한의 70%를 넘었습니다. 채점 서버의 결과는 다를 수 있습니다.",
  conditions: (seconds, megabytes, slowness, seed) =>
    `제한: ${seconds}초, ${megabytes} MB. 이 브라우저의 속도를 재서 시간 제한을 ${slowness.toFixed(1)}배로 잡았고, 표시된 시간은 그만큼 환산한 값입니다. 시드 ${seed}.`,
  undefinedBehaviour:
    "범위를 벗어난 인덱스나 초기화하지 않은 변수는 채점 서버에서 다르게 동작할 수 있습니다.",
  likelyCause: "유력한 원인",
  lookAt: "살펴볼 곳",
  input: "입력",
  costlyInput: "느려지는 것이 보이는 더 작은 입력",
  expected: "정답",
  output: "내 출력",
  nothing: "없음",
  standardError: "표준 에러",
  endedWith: "종료 상태",
  anotherRun: "같은 입력으로 다시 실행한 결과",
  rightSolution: (number, isOneOfMany) =>
    `${isOneOfMany ? `${number}번째 케이스의 ` : ""}올바른 풀이`,
  pictureOfSolution: "입력의 지도 위에 올바른 풀이를 그린 그림",
  evidence: "근거",
  copyInput: "입력 복사",
  openInEditor: "지도 편집기에서 열기",
};
