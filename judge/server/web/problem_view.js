// A problem's statement, examples and limits.

import { button, element } from "./dom.js";
import { plural, pointsText } from "./words.js";

/**
 * The server made this markup from Markdown, without any HTML that was in that. Pictures and links
 * are left, which could name other hosts or hold a script.
 * @param {string} markup
 */
function statementNodes(markup) {
    const { body } = new DOMParser().parseFromString(markup, "text/html"); // which loads nothing
    for (const picture of body.querySelectorAll("img")) {
        picture.replaceWith(`[${picture.alt || "picture"}]`);
    }
    for (const link of body.querySelectorAll("a")) {
        if (/^https?:\/\//i.test(link.getAttribute("href") || "")) {
            link.target = "_blank";
            link.rel = "noreferrer";
        } else {
            link.replaceWith(...link.childNodes);
        }
    }
    const first = body.firstElementChild;
    if (first && first.tagName === "H1") {
        first.remove(); // the page has the title already
    }
    return [...body.childNodes];
}

/** @param {Problem} problem */
function statementPart({ statement }) {
    if (statement.file) {
        const link = element("a", "", "Download the statement");
        link.href = statement.file;
        return element("p", "", link);
    }
    return statement.markup
        ? element("div", "statement", ...statementNodes(statement.markup))
        : element("div", "statement plain", statement.text || "");
}

/**
 * @param {Problem} problem
 * @param {(input: string) => void} useInput
 */
function exampleParts({ examples }, useInput) {
    return examples.map(({ input, typed, answer }, i) => element("div", "example",
        element("pre", "", element("span", "dim", "Input:  "), input,
            answer && element("span", "dim", "\nAnswer: "), answer),
        typed && button(`example ${i}`, "link", () => useInput(typed), "Use as input")));
}

/**
 * @param {Problem} problem
 * @param {string} deadline
 */
function ruleItems(problem, deadline) {
    const times = problem.languages.map(({ name, time_ms: ms }) => `${ms / 1000} s in ${name}`);
    const hidden = problem.hidden_cases > 0
        ? `, and Submit adds ${plural(problem.hidden_cases, "hidden case")}` : "";
    const forbidden = problem.forbidden.flatMap((name) => [", ", element("code", "", name)]);
    return [
        ...problem.constraints.map((line) => element("li", "", element("code", "", line))),
        forbidden.length > 0 && element("li", "",
            "It earns no points if it calls or imports any of these: ", ...forbidden.slice(1), "."),
        element("li", "", `Run tries ${plural(problem.visible_cases, "case")}${hidden}.`),
        element("li", "", `A case may take ${problem.memory_mb} MiB, and ${times.join(", ")}.`),
        element("li", "", `Your best submission counts, for up to ${pointsText(problem.points)} ` +
            `points. ${deadline}`),
    ];
}

/**
 * @param {Problem} problem
 * @param {string} deadline
 * @param {(input: string) => void} useInput
 */
export function problemParts(problem, deadline, useInput) {
    return [
        element("h2", "", problem.title),
        statementPart(problem),
        problem.examples.length > 0 && element("h3", "", "Examples"),
        ...exampleParts(problem, useInput),
        element("h3", "", "Rules"),
        element("ul", "rules", ...ruleItems(problem, deadline)),
    ];
}
