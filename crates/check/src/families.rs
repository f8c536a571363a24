//! What each family of inputs is built to break. `gridwright-gen` has the English.

use gridwright_core::{Keys, Laser, Lights};
use gridwright_gen::{Family, Generate};

use crate::Problem;
use crate::phrase::Phrase;

/// The Korean for one [`Family::about`].
pub struct KoreanFamily {
    name: &'static str,
    about: &'static str,
}

/// One line on what the family called `name` is, and what it breaks, if `P` has such a family.
pub fn about_family<P: Problem>(name: &str) -> Option<Phrase> {
    let family = Family::<P>::named(name).ok()?;
    let korean = P::KOREAN_FAMILIES.iter().find(|korean| korean.name == name)?;
    Some(Phrase { en: family.about(), ko: korean.about })
}

/// It is the length of each table, so a new family does not compile until it has a row.
const fn family_count<P: Generate>() -> usize {
    P::FAMILIES.len()
}

const fn row(name: &'static str, about: &'static str) -> KoreanFamily {
    KoreanFamily { name, about }
}

#[rustfmt::skip]
pub(crate) const KEYS: [KoreanFamily; family_count::<Keys>()] = [
    row("random", "문이 단계별로 열리는 여러 가지 지형: 처음 넣어 보기에 좋습니다"),
    row("rooms", "문으로 이어진 방들: 대부분의 문을 열쇠보다 먼저 만납니다"),
    row("caves", "넓은 공간과 좁은 길목: 탐색이 넓게 퍼지다 막히기를 되풀이합니다"),
    row("maze", "통로가 잠긴 미로: 문 하나만 놓쳐도 많은 문서를 놓칩니다"),
    row("soup", "모든 종류의 칸을 무작위로 섞은 지도: 작은 지도에서 예외적인 경우를 찾습니다"),
    row("border", "열쇠, 문, 문서가 모두 가장자리에 있는 지도: 입구를 따로 처리하는 풀이를 노립니다"),
    row("leftovers", "열쇠가 많은 케이스 뒤에 크기가 다르고 열쇠가 적은 케이스: 초기화를 빠뜨린 풀이를 노립니다"),
    row("many-cases", "최대 크기의 무작위 케이스 100개: 느린 입력 처리와 마지막 케이스에서의 실수를 노립니다"),
    row("every-letter", "알파벳마다 금고가 있고 열쇠는 하나만 빠진 지도: `a`, `z`, 처음 가진 열쇠 26개의 처리를 노립니다"),
    row("key-chain", "열쇠 26개를 정해진 순서로만 얻는 지도: 반복 횟수가 부족하거나 지나친 문을 열지 않는 풀이를 노립니다"),
    row("growing", "점점 높아지는 열쇠 사슬 98개: 탐색 횟수를 세는 변수의 오버플로를 노립니다"),
    row("far-keys", "멀리 떨어진 입구에 열쇠가 번갈아 놓인 케이스 100개: 입구마다 탐색하는 풀이를 노립니다"),
    row("full-of-keys", "거의 모든 칸이 열쇠인 케이스 100개: 열쇠를 만날 때마다 다시 탐색하는 풀이를 노립니다"),
    row("waiting-doors", "6,600개가 넘는 문이 마지막 열쇠 하나를 기다리는 지도: 크기가 작은 대기 목록이나 큐를 노립니다"),
    row("vaults", "문서를 하나씩 지키는 잠긴 문이 1,500개가 넘는 지도: 문을 하나도 빠뜨리면 안 됩니다"),
    row("documents", "문서 10,000개: 범위가 작은 변수와 모서리를 두 번 세는 풀이를 노립니다"),
    row("corridor", "6,200걸음이 넘는 외길: 깊은 재귀를 노립니다"),
    row("spiral", "한가운데까지 이어지는 나선형 외길: 정해진 횟수만큼만 훑는 풀이를 노립니다"),
    row("doors-then-keys", "잠긴 문 3,000개 뒤에 열쇠 4,000개가 나오는 케이스 100개: 목록을 비우지 않는 풀이를 노립니다"),
    row("archive", "문서 9,000개와 열쇠 26개가 있는 케이스 100개: 이미 센 문서를 목록에서 찾는 풀이를 노립니다"),
];

#[rustfmt::skip]
pub(crate) const LIGHTS: [KoreanFamily; family_count::<Lights>()] = [
    row("random", "첫 방에서부터 넓어지는 밝은 구역과 흩어진 스위치: 처음 넣어 보기에 좋습니다"),
    row("noise", "완전히 무작위인 스위치: 첫 방에서 바로 막힐 때가 많습니다"),
    row("repeats", "중복된 줄, 자기 방이나 (1, 1) 방을 켜는 스위치: 스위치마다 방을 세는 풀이를 노립니다"),
    row("out-of-reach", "불은 켜지지만 갈 수 없는, 함정이 가득한 방들: 불이 켜지면 갈 수 있다고 보는 풀이를 노립니다"),
    row("one-by-one", "바로 앞 방에서 불을 켜는 방 10,000개: 깊은 재귀를 노립니다"),
    row("far-apart", "서로 멀리 떨어진 방이 하나씩 켜지는 헛간: 다시 탐색하거나 되돌아가지 않는 풀이를 노립니다"),
    row("one-panel", "스위치 20,000개가 모두 한 방에 있는 헛간: 크기가 작은 방별 목록을 노립니다"),
    row("crowded", "크기와 상관없이 거의 똑같은 스위치 20,000개: 같은 방을 큐에 거듭 넣는 풀이를 노립니다"),
    row("first-line", "첫 줄이 답을 좌우하는 입력: 목록의 첫 원소를 잃어버리는 풀이를 노립니다"),
    row("last-line", "20,000줄 중 마지막 줄이 답을 좌우하는 입력: 한 줄을 덜 읽는 풀이를 노립니다"),
    row("late-bridge", "절반에 불이 켜지지만 마지막에야 길이 이어지는 헛간: 탐색을 이어 가지 않는 풀이를 노립니다"),
    row("wide-front", "5,800개가 넘는 방이 한꺼번에 열리는 헛간: 크기가 작은 큐를 노립니다"),
    row("border", "가장자리를 도는 길 하나뿐인 헛간: 범위가 한 칸 어긋난 풀이를 노립니다"),
    row("maze", "어두운 벽마다 함정이 있는 밝은 미로: 상하좌우 네 방향을 모두, 그리고 그 방향만 써야 합니다"),
    row("spiral", "한가운데까지 이어지는 밝은 나선형 외길: 정해진 횟수만큼만 훑는 풀이를 노립니다"),
    row("waiting-rooms", "불 켜진 방 4,900개가 기다리는 동안 5,000개가 하나씩 켜지는 헛간: 걸음마다 목록을 훑는 풀이를 노립니다"),
];

#[rustfmt::skip]
pub(crate) const LASER: [KoreanFamily; family_count::<Laser>()] = [
    row("random", "두 `C`가 멀리 떨어진 여러 가지 지형: 처음 넣어 보기에 좋습니다"),
    row("scatter", "8~40%의 칸에 벽이 흩어진 지도: 거울 수가 하나 차이 나는 경로가 많습니다"),
    row("caves", "넓은 공간과 좁은 길목: 가장 짧은 경로가 가장 적게 꺾는 경로는 아닙니다"),
    row("rooms", "벽에 틈이 있는 방들: 칸만 보고 가지치기하는 탐색을 노립니다"),
    row("streets", "서로 교차하는 곧은 길: 다른 레이저를 만나면 멈추는 풀이를 노립니다"),
    row("anywhere", "이어진 아무 두 칸에, 흔히 나란히 놓인 `C`: 첫걸음의 처리를 노립니다"),
    row("one-line", "한 행이나 한 열뿐인 지도: 뒤바뀐 너비와 높이, 좁은 지도에서의 범위 검사를 노립니다"),
    row("ties", "같은 비용으로 서로 다른 방향에서 만나는 경로: 비용을 칸마다 하나만 저장하는 풀이를 노립니다"),
    row("open", "벽이 없고 두 `C`가 반대쪽 모서리에 있는 지도: 비용이 같은 경로가 가장 많습니다"),
    row("border", "네 변을 모두 따라가는 길 하나뿐인 지도: 범위가 한 칸 어긋난 풀이를 노립니다"),
    row("maze", "길이 하나뿐인 미로: 모든 방향으로 수백 번씩 꺾어야 합니다"),
    row("braid", "순환하는 길이 있는 미로: 갈라진 경로들이 먼 곳에서 다시 만납니다"),
    row("snake", "좌우로 오가는 외길: 직진 구간이 가장 길고, 지도 밖으로 나가는 풀이는 지름길을 찾게 됩니다"),
    row("spiral", "한가운데까지 이어지는 나선형 외길: 정해진 횟수만큼만 훑는 풀이를 노립니다"),
    row("most-mirrors", "거울 6,403개가 필요한 계단: 너무 작은 INF 값, 변수, 스택을 노립니다"),
    row("forks", "비용이 같은 갈림길의 연속: 비용이 같아도 큐에 넣으면 갈림길마다 탐색량이 두 배가 됩니다"),
    row("requeue", "멀리 돌아갈수록 거울이 적은 지도: 일반 큐로는 한 상태를 70번 갱신하게 됩니다"),
    row("hidden-goal", "넓게 트인 공간과 여러 번 꺾어야 닿는 `C`: 직진하며 지나는 칸을 모두 큐에 넣는 풀이를 노립니다"),
];
