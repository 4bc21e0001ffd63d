// Behind a proxy, only the browser knows the service's whole address.

for (const address of document.querySelectorAll(".address")) {
  address.textContent = new URL(location.pathname.endsWith("/") ? ".." : ".", location.href).href;
}
