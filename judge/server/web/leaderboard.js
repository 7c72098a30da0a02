// The fastest solutions, for the projector and for students.

import { get, keepRefreshing } from "./api.js";
import { byId, element, onClick, show, showText } from "./dom.js";

/** How many lines a projector has for one column of boards. */
const projectedLines = 17;
let showsAll = false;

/** @param {Board["rows"][0]} row */
function boardRow({ place, name, time, is_own: isOwn }) {
    return element("tr", `${place === 1 ? "first" : ""} ${isOwn ? "own" : ""}`,
        element("td", "place", String(place)),
        element("th", "name", element("bdi", "", name)),
        element("td", "time", time));
}

/**
 * @param {Board} board
 * @param {number} limit of rows
 */
function boardSection(board, limit) {
    const rows = board.rows.slice(0, limit);
    const rest = board.rows.slice(limit);
    const tied = rest.filter(({ place }) => place === rows[rows.length - 1].place);
    const howMany = tied.length < rest.length ? `, ${tied.length} of them` : "";
    const ofRest = tied.length > 0 ? `${howMany} at rank ${tied[0].place}` : "";
    return element("section", "board",
        element("h3", "", board.language,
            board.awaits_comparison && element("span", "tag", "provisional")),
        element("table", "", element("tbody", "", ...rows.map(boardRow))),
        rest.length > 0 && element("p", "dim", `And ${rest.length} more${ofRest}.`));
}

/**
 * How many rows each board of one column may have on a projector.
 * @param {Board[]} boards
 */
function fittingRows(boards) {
    const linesWith = (/** @type {number} */ limit) =>
        boards.reduce((sum, { rows }) => sum + 1 + Math.min(rows.length, limit + 1), 0);
    let limit = projectedLines;
    while (limit > 3 && linesWith(limit) > projectedLines) {
        limit -= 1;
    }
    return limit;
}

/**
 * A column for each problem, or with a single problem for each language.
 * @param {Leaderboard} leaderboard
 */
function columns({ problems, is_projector: isProjector }) {
    /** @param {Board[]} boards */
    const sections = (boards) => {
        const limit = isProjector && !showsAll ? fittingRows(boards) : Infinity;
        return boards.map((board) => boardSection(board, limit));
    };
    if (problems.every(({ boards }) => boards.length === 0)) {
        return [element("p", "nobody dim", "The first accepted solution will appear here.")];
    }
    if (problems.length === 1) {
        return problems[0].boards.map((board) => element("div", "card", ...sections([board])));
    }
    return problems.map(({ title, boards }) => element("div", "card", element("h2", "", title),
        boards.length === 0 && element("p", "dim", "Nobody yet."), ...sections(boards)));
}

const refreshSoon = keepRefreshing(byId("banner"), async () => {
    /** @type {Leaderboard} */
    const leaderboard = await get("/api/leaderboard");
    document.title = `${leaderboard.title}: the fastest`;
    document.documentElement.classList.toggle("projected", leaderboard.is_projector);
    showText(byId("title"), document.title);
    byId("back").hidden = leaderboard.is_projector;
    byId("show-all").hidden = !leaderboard.is_projector;
    byId("invitation").hidden = !leaderboard.join_code;
    showText(byId("address"), leaderboard.address);
    showText(byId("join-code"), leaderboard.join_code || "");
    show(byId("boards"), [leaderboard, showsAll], () => columns(leaderboard));
    return leaderboard.is_projector ? 1500 : 4000;
});

onClick("show-all", () => {
    showsAll = !showsAll;
    byId("show-all").setAttribute("aria-pressed", String(showsAll));
    refreshSoon();
});
