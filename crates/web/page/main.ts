// The rest of the page waits for the binding, so its failure to load is caught here.

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();

import("./app.tsx").then(
  ({ show }) => show(root),
  (error: unknown) => {
    const message = document.createElement("p");
    message.className = "splash";
    message.textContent = `Gridwright could not start. Reload, or try a newer browser.
      시작하지 못했습니다. 새로 고치거나 최신 브라우저에서 열어 주세요.\n${error}`;
    root.append(message);
  },
);
