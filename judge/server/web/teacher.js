// The teacher's page.

import { get, keepRefreshing, messageOf, post } from "./api.js";
import { problemCards, studentTable } from "./class_view.js";
import { byId, onClick, onSubmit, show, showText } from "./dom.js";
import { StudentDialog } from "./student_dialog.js";
import { plural } from "./words.js";

const filterField = byId("filter", HTMLInputElement);
const limitField = byId("limit", HTMLInputElement);
const joinsBox = byId("takes-joins", HTMLInputElement);
const dialog = new StudentDialog(() => refreshSoon());
const open = dialog.open.bind(dialog);

/** @type {ClassOverview | null} */
let shown = null;

/** @param {ClassOverview} overview */
function drawSettings(overview) {
    document.title = `${overview.title}: the class`;
    showText(byId("title"), overview.title);
    showText(byId("phase"), overview.is_open ? "Open" : "Closed");
    byId("phase").className = `tag ${overview.is_open ? "good" : "bad"}`;
    showText(byId("toggle"), overview.is_open ? "Close the exercise" : "Open the exercise");
    showText(byId("address"), overview.address);
    showText(byId("join-code"), overview.takes_joins ? overview.join_code : "");
    byId("new-code").hidden = !overview.takes_joins;
    byId("projector", HTMLAnchorElement).href = overview.projector_link;
    joinsBox.checked = overview.takes_joins;
    limitField.max = String(overview.max_attempts);
    if (!shown || shown.attempt_limit !== overview.attempt_limit) {
        limitField.value = overview.attempt_limit > 0 ? String(overview.attempt_limit) : "";
    }
    showText(byId("limit-now"), overview.attempt_limit > 0
        ? `Each student has ${plural(overview.attempt_limit, "attempt")} on each problem.`
        : "There is no limit.");
    showText(byId("queue"), overview.in_queue > 0 ? `${overview.in_queue} in the queue` : "Empty");
    showText(byId("background"), overview.in_background > 0
        ? `${plural(overview.in_background, "submission")} to finish when there is time` : "");
}

/** @param {ClassOverview} overview */
function draw(overview) {
    drawSettings(overview);
    shown = overview;
    const { problems, students } = overview;
    const count = students.filter((student) => !student.is_removed).length;
    showText(byId("count"), plural(count, "student"));
    show(byId("problem-cards"), [problems, students], () => problemCards(overview, open));
    show(byId("students"), [students, filterField.value], () =>
        [studentTable(overview, filterField.value, open)]);
}

const refreshSoon = keepRefreshing(byId("banner"), async () => {
    const overview = await get("/api/teacher/class");
    draw(overview);
    await dialog.update(overview);
    return 1500;
});

/** @param {() => Promise<unknown>} action */
async function showingErrors(action) {
    showText(byId("complaint"), await action().then(() => "", messageOf));
    refreshSoon();
}

/** @param {object} change */
function changeSettings(change) {
    return showingErrors(async () => draw(await post("/api/teacher/class", change)));
}

onClick("toggle", () => shown && changeSettings({ is_open: !shown.is_open }));
onClick("new-code", () => changeSettings({ new_join_code: true }));
joinsBox.addEventListener("change", () => changeSettings({ takes_joins: joinsBox.checked }));
onSubmit("limit-form", () => changeSettings({ attempt_limit: Number(limitField.value) }));
filterField.addEventListener("input", () => shown && draw(shown));
onSubmit("add-form", () => showingErrors(async () => {
    const field = byId("new-name", HTMLInputElement);
    const { id } = await post("/api/teacher/students", { name: field.value });
    field.value = "";
    open(id, 0);
}));
onClick("sign-out", () => showingErrors(async () => {
    await post("/api/teacher/leave");
    location.reload();
}));
