// Light and dark follow the device until the switch is used. The admin reads the same setting.
(() => {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const deviceTheme = () => (device.matches ? "dark" : "light");
  const root = document.documentElement;

  function apply() {
    const chosen = localStorage.getItem("theme");
    root.dataset.theme = ["light", "dark"].includes(chosen) ? chosen : deviceTheme();
  }

  apply();
  device.addEventListener("change", apply);
  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    const other = root.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", other === deviceTheme() ? "auto" : other);
    apply();
  });
})();
