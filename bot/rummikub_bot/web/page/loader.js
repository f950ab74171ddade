// Sent inside the page itself, so that it runs even when no other file arrives.
// A browser never asks again for a module that failed, so trying again means reloading.

(() => {
  const MOST_TRIES = 3;
  const MS_BEFORE_TRYING = 600;

  // The page's links need the final slash, and behind a proxy only the browser can tell that it is missing.
  if (!/\/(index\.html)?$/.test(location.pathname)) {
    return location.replace(`${location.origin}${location.pathname}/${location.search}${location.hash}`);
  }

  const page = document.documentElement.dataset;
  let tries = history.state?.tries ?? 0;
  let lacksStyle = false;

  function tryAgain() {
    if (tries >= MOST_TRIES) return giveUp();
    setTimeout(reload, MS_BEFORE_TRYING * 2 ** tries++ * (0.5 + Math.random()));
  }

  /** Only once the bot answers, or the browser's own error would replace this page. */
  function reload() {
    fetch("health", { cache: "no-store" }).then((answer) => {
      if (!answer.ok) return tryAgain();
      history.replaceState({ ...history.state, tries }, "");
      location.reload();
    }, tryAgain);
  }

  function giveUp() {
    document.getElementById("table")?.setAttribute("hidden", "");
    document.getElementById("unloaded")?.removeAttribute("hidden");
    document.getElementById("reload")?.addEventListener("click", () => location.reload());
  }

  /** Only our own count, since apps and proxies add files that the page's policy blocks. @param {Event} event */
  function noteFailure({ target }) {
    if (target instanceof HTMLLinkElement && target.matches(`[href^="${page.version}/"][rel=stylesheet]`)) {
      lacksStyle = true;
    }
  }

  history.replaceState({ ...history.state, tries: 0 }, ""); // a reload by hand gets every try again
  addEventListener("error", noteFailure, true);
  addEventListener("load", () => (lacksStyle || !page.started) && tryAgain());
})();
