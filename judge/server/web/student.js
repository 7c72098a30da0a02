// The student's page: joining, waiting for the start, and then the workspace.

import { get, hasStatus, keepRefreshing, messageOf, post, waitMsFor } from "./api.js";
import { byId, dialogById, onClick, onSubmit, showText } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Workspace } from "./workspace.js";

const idleWaitMs = 3000;

/** @type {Drafts | null} */
let drafts = null;
/** @type {Workspace | null} */
let workspace = null;
/** Of the student that the page was set up for. */
let draftKey = "";
/** Of the server that the exercise came from. */
let startId = "";

/** @param {"join" | "not-begun" | "workspace"} id */
function showView(id) {
    for (const view of ["join", "not-begun", "workspace"]) {
        byId(view).hidden = view !== id;
    }
    byId("own-menu").hidden = id === "join";
}

/** @param {string} title */
function showTitle(title) {
    document.title = title;
    showText(byId("title"), title);
}

async function showJoinView() {
    const welcome = await get("/api/welcome");
    showTitle(welcome.title);
    byId("join-form").hidden = !welcome.takes_joins;
    byId("link-only").hidden = welcome.takes_joins;
    if (byId("join").hidden) {
        showView("join");
        byId("code").focus();
    }
}

/** @param {StudentState} state */
async function showStudentView(state) {
    showTitle(state.title);
    showText(byId("own-name"), state.name);
    draftKey = state.draft_key;
    drafts = drafts || new Drafts(draftKey, () => showText(byId("complaint"),
        "This browser does not keep your draft, so a reload would lose it."));
    if (!state.has_begun) {
        showView("not-begun");
        return;
    }
    if (!workspace || state.start_id !== startId) {
        const exercise = await get("/api/exercise");
        startId = state.start_id;
        showView("workspace"); // first, since the editor measures itself
        workspace = workspace || new Workspace(exercise, state, drafts, refreshSoon);
        if (JSON.stringify(exercise) !== JSON.stringify(workspace.exercise)) {
            location.reload(); // the teacher has changed it
        }
    }
    await workspace.update(state);
}

async function refresh() {
    /** @type {StudentState | null} */
    const state = await get("/api/state").catch((error) =>
        hasStatus(error, 401) ? null : Promise.reject(error));
    if (draftKey && (!state || state.draft_key !== draftKey)) {
        location.reload(); // they were signed out, or another tab has signed someone else in
    } else if (state) {
        await showStudentView(state);
    } else {
        await showJoinView();
    }
    const waits = (state ? state.attempts : []).map(({ progress }) =>
        progress ? waitMsFor(progress) : idleWaitMs);
    return Math.min(idleWaitMs, ...waits);
}

const refreshSoon = keepRefreshing(byId("banner"), refresh);

onSubmit("join-form", async () => {
    try {
        await post("/api/join", {
            code: byId("code", HTMLInputElement).value,
            name: byId("name", HTMLInputElement).value,
        });
        refreshSoon();
    } catch (error) {
        showText(byId("join-complaint"), messageOf(error));
    }
});

const accountDialog = dialogById("account-dialog");

onClick("own-name", async () => {
    const field = byId("own-link", HTMLInputElement);
    field.value = await get("/api/link").then(({ link }) => link, messageOf);
    accountDialog.showModal();
    field.select();
});

onClick("sign-out", async () => {
    try {
        await post("/api/leave");
    } catch (error) {
        showText(byId("account-complaint"), messageOf(error));
        return;
    }
    if (drafts) {
        drafts.clear();
    }
    location.reload();
});
