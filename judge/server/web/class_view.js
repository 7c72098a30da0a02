// The parts of the teacher's page that show the class.

import { button, element } from "./dom.js";
import { toneOf } from "./report.js";
import { plural, pointsText } from "./words.js";

/** @typedef {(student: number, attempt: number) => void} Open */

const maxNamesInMistake = 12;

/**
 * @param {Mistake} mistake
 * @param {Map<number, string>} names
 * @param {Open} open
 */
function mistakeItem({ headline, attempts }, names, open) {
    const unnamed = attempts.length - maxNamesInMistake;
    return element("li", "",
        element("strong", "", `${plural(attempts.length, "student")}: `), headline,
        element("div", "names",
            ...attempts.slice(0, maxNamesInMistake).map(({ student, id }) =>
                button(`mistake ${id}`, "link", () => open(student, id), names.get(student) || "")),
            unnamed > 0 && element("span", "dim", `and ${unnamed} more`)));
}

/**
 * @param {ClassOverview} overview
 * @param {Open} open
 */
export function problemCards({ problems, students }, open) {
    const present = students.filter((student) => !student.is_removed);
    const names = new Map(present.map(({ id, name, roster_id: rosterId }) => {
        const hasNamesake = present.some((other) => other.id !== id && other.name === name);
        return [id, hasNamesake ? `${name} (${rosterId})` : name];
    }));
    return problems.map(({ title, mistakes }, i) => {
        const standings = present.map((student) => student.standings[i]);
        const solved = standings.filter((standing) => standing && standing.is_solved).length;
        const trying = standings.filter(Boolean).length - solved;
        const share = (/** @type {string} */ className, /** @type {number} */ count) => {
            const part = element("span", className);
            part.style.width = `${100 * count / Math.max(present.length, 1)}%`;
            return part;
        };
        const items = mistakes.map((mistake) => mistakeItem(mistake, names, open));
        return element("section", "card",
            element("h2", "", title),
            element("div", "bar", share("solved", solved), share("trying", trying)),
            element("p", "", element("strong", "good", `${solved} solved`),
                ` · ${trying} trying · ${present.length - solved - trying} not submitted`),
            mistakes.length === 0
                ? element("p", "dim", "No two students are stuck on the same mistake.")
                : element("ul", "mistakes", ...items));
    });
}

/**
 * @param {StudentRow} student
 * @param {number} problem
 * @param {Open} open
 */
function standingCell(student, problem, open) {
    const standing = student.standings[problem];
    if (!standing) {
        return element("td", "dim", "–");
    }
    const { verdict, is_solved: isSolved, points, count } = standing;
    const failure = verdict === "AC" ? "Forbidden name" : verdict;
    const made = button(`standing ${student.id} ${problem}`, "standing",
        () => open(student.id, standing.attempt),
        element("strong", toneOf(verdict, !isSolved), isSolved ? "✓ Solved" : failure),
        standing.is_waiting && element("span", "caution", " …"),
        element("small", "dim",
            ` ${plural(Number(pointsText(points)), "point")}, ${plural(count, "attempt")}`));
    made.title = standing.headline;
    return element("td", "", made);
}

/**
 * @param {StudentRow} student
 * @param {Open} open
 */
function studentRow(student, open) {
    const total = student.standings.reduce((sum, one) => sum + (one ? one.points : 0), 0);
    return element("tr", student.is_removed ? "removed" : "",
        element("th", "",
            button(`student ${student.id}`, "link", () => open(student.id, 0), student.name),
            student.roster_id && element("small", "dim", ` ${student.roster_id}`),
            student.is_removed && element("span", "tag", "removed")),
        ...student.standings.map((standing, i) => standingCell(student, i, open)),
        element("td", "number", pointsText(total)));
}

/**
 * @param {ClassOverview} overview
 * @param {string} filter
 * @param {Open} open
 */
export function studentTable({ problems, students }, filter, open) {
    const wanted = filter.toLowerCase();
    const listed = students
        .filter(({ name, roster_id: id }) => `${name} ${id}`.toLowerCase().includes(wanted))
        .sort((a, b) => a.name.localeCompare(b.name));
    if (listed.length === 0) {
        return element("p", "dim", filter ? "Nobody has that name." : "Nobody has joined yet.");
    }
    return element("table", "",
        element("thead", "", element("tr", "", element("th", "", "Student"),
            ...problems.map(({ title }) => element("th", "", title)),
            element("th", "number", "Points"))),
        element("tbody", "", ...listed.map((student) => studentRow(student, open))));
}
