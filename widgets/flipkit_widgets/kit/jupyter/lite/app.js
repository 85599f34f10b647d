// Added to each of JupyterLite's own pages, such as the notebook editor. Leans on JupyterLite 0.8.
import "./python.js";

// A page has only one service worker. The site's does JupyterLite's job too, so JupyterLite is
// given that one, and is kept from removing every other one on this host, as it otherwise would.
const workers = navigator.serviceWorker;
if (workers) {
  const register = workers.register.bind(workers);
  workers.register = () => register(new URL("../../service-worker.js", import.meta.url));
  workers.getRegistrations = async () => [];
}
