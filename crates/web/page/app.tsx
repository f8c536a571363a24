// The frame of the page: the header, the choice of problem, and the two views.

import { type JSX, render } from "preact";
import { PROBLEMS } from "./engine/protocol.ts";
import logo from "./icon.svg";
import { startAutosave } from "./map/autosave.ts";
import { MapView } from "./map/map-view.tsx";
import { Icon } from "./parts/icon.tsx";
import { Notice } from "./parts/notice.tsx";
import { addressOf, isLinkDamaged, startRouting } from "./route.ts";
import {
  chooseLang,
  chooseTheme,
  descriptions,
  lang,
  problem,
  theme,
  VIEWS,
  view,
  words,
} from "./settings.ts";
import { TestView } from "./trial/test-view.tsx";

export async function show(root: HTMLElement): Promise<void> {
  await startAutosave();
  await startRouting();
  render(<App />, root);
}

function App(): JSX.Element {
  const say = words.value;
  return (
    <>
      <Header />
      <main>
        <div class="intro">
          <div>
            <h1>{say.headlines[view.value]}</h1>
            <p>{say.leads[view.value]}</p>
          </div>
          <Problems />
        </div>
        {isLinkDamaged.value && <Notice tone="bad">{say.damagedLink}</Notice>}
        {view.value === "test" ? <TestView key={problem.value} /> : <MapView key={problem.value} />}
      </main>
      <footer>
        <span>{say.privacy}</span>
        <a href="licences.txt">{say.licences}</a>
      </footer>
    </>
  );
}

function Header(): JSX.Element {
  const say = words.value;
  const otherLang = lang.value === "en" ? "ko" : "en";
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  return (
    <header class="top">
      <span class="brand">
        <img src={logo} alt="" width={28} height={28} />
        Gridwright
      </span>
      <nav aria-label={say.sections}>
        {VIEWS.map((name) => (
          <a
            key={name}
            class="view-link"
            href={addressOf(name, problem.value)}
            aria-current={name === view.value ? "page" : undefined}
          >
            <Icon name={name} />
            {say.views[name]}
          </a>
        ))}
      </nav>
      <div class="row">
        <button type="button" class="quiet" lang={otherLang} onClick={() => chooseLang(otherLang)}>
          <Icon name="globe" />
          {{ en: "English", ko: "한국어" }[otherLang]}
        </button>
        <button
          type="button"
          class="quiet square"
          aria-label={say.themes[otherTheme]}
          title={say.themes[otherTheme]}
          onClick={() => chooseTheme(otherTheme)}
        >
          <Icon name={otherTheme} />
        </button>
      </div>
    </header>
  );
}

function Problems(): JSX.Element {
  return (
    <nav class="problems" aria-label={words.value.problem}>
      {PROBLEMS.map((name) => (
        <a
          key={name}
          class="problem-link"
          href={addressOf(view.value, name)}
          aria-current={name === problem.value ? "true" : undefined}
        >
          <Icon name={name} />
          <strong>{descriptions.value[name].title}</strong>
          <small>BOJ {descriptions.value[name].number}</small>
        </a>
      ))}
    </nav>
  );
}
