// Who this browser is: its tokens, which all its tabs share.
import { connect } from "../shared/link.js";
import { keep, PREFIX, recall } from "../shared/storage.js";

// The host's link carries its token after the #, which no request includes.
// It leaves the address bar at once, since a laptop's screen may be on the TV.
function takeHostToken() {
  const token = location.hash.match(/^#(\w+)$/)?.[1];
  if (location.pathname !== "/host" || !token) return;
  keep("host", token);
  history.replaceState(null, "", "/host");
}

export function signIn() {
  takeHostToken();
  connect({ seat: recall("seat") ?? "", host: recall("host") ?? "" });
}

addEventListener("hashchange", signIn);
addEventListener("storage", ({ key }) => {
  if (key === `${PREFIX}seat` || key === `${PREFIX}host`) signIn();
});
