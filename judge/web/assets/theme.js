// A blocking script, so that the first paint already has the right colours.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    root.dataset.theme = localStorage.getItem("theme") ?? (system.matches ? "dark" : "light");
  };
  apply();
  system.addEventListener("change", apply);

  addEventListener("DOMContentLoaded", () => {
    document.getElementById("theme").addEventListener("click", () => {
      const wantsDark = root.dataset.theme === "light";
      if (wantsDark === system.matches) localStorage.removeItem("theme");
      else localStorage.setItem("theme", wantsDark ? "dark" : "light");
      apply();
    });
  });
}
