// Turns the token in a link into a cookie, and goes on to the page that it is for.

import { messageOf, post } from "./api.js";
import { byId, onClick, showText } from "./dom.js";

/** @param {boolean} maySwitch */
async function enter(maySwitch) {
    try {
        const token = location.hash.slice(1);
        const answer = await post("/api/enter", { token, switch: maySwitch });
        if (answer.page) {
            location.replace(answer.page); // which also takes the token out of the address bar
            return;
        }
        showText(byId("message"), `You are here as ${answer.signed_in_as}, and this link is for ` +
            `${answer.link_is_for}. Whoever has the link sees what you submit under it.`);
        showText(byId("stay"), `Stay ${answer.signed_in_as}`);
        showText(byId("switch"), `Switch to ${answer.link_is_for}`);
        byId("choice").hidden = false;
    } catch (error) {
        showText(byId("message"), messageOf(error));
    }
}

onClick("stay", () => location.replace("/"));
onClick("switch", () => enter(true));
window.addEventListener("hashchange", () => enter(false));
enter(false);
