// A student's page once the exercise has begun: the problems, the history, Run and Submit.

import { messageOf, post } from "./api.js";
import { CodePane } from "./code_pane.js";
import { button, byId, element, onClick, show, showText } from "./dom.js";
import { problemParts } from "./problem_view.js";
import { attemptButton } from "./report.js";
import { ResultPane } from "./result_pane.js";
import { plural } from "./words.js";

export class Workspace {
    /**
     * @param {Exercise} exercise
     * @param {StudentState} state
     * @param {import("./drafts.js").Drafts} drafts
     * @param {() => void} refresh has `update` called soon, with the server's state
     */
    constructor(exercise, state, drafts, refresh) {
        this.exercise = exercise;
        this.state = state;
        this.drafts = drafts;
        this.refresh = refresh;
        this.isSubmitting = false;
        this.input = byId("input", HTMLTextAreaElement);
        this.inputBox = byId("own-input", HTMLDetailsElement);
        this.codePane = new CodePane(exercise, drafts, this.showingErrors);
        this.resultPane = new ResultPane(this.codePane, this.showingErrors);

        onClick("run", () => this.run());
        onClick("submit", () => this.submit());
        onClick("show-problem", () => this.showHistory(false));
        onClick("show-history", () => this.showHistory(true));
        this.input.addEventListener("input", () =>
            drafts.set(`input ${this.codePane.problem.slug}`, this.input.value));
        document.addEventListener("keydown", (event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) {
                event.preventDefault();
                byId(event.shiftKey ? "submit" : "run").click();
            }
        });
        this.useProblem(exercise.problems.find(({ slug }) => slug === drafts.get("problem")) ||
            exercise.problems[0]);
    }

    /** @param {() => Promise<void>} action */
    async showingErrors(action) {
        showText(byId("complaint"), "");
        try {
            await action();
        } catch (error) {
            showText(byId("complaint"), messageOf(error));
        }
    }

    /** @param {Problem} problem */
    attemptsOn({ slug }) {
        return this.state.attempts.filter(({ problem }) => problem === slug);
    }

    /** @param {Problem} problem */
    useProblem(problem) {
        this.drafts.set("problem", problem.slug);
        this.codePane.useProblem(problem);
        this.input.value = this.drafts.get(`input ${problem.slug}`) || "";
        this.input.placeholder = problem.examples.length > 0 ? problem.examples[0].typed : "";
        show(byId("problem"), problem.slug, () =>
            problemParts(problem, this.exercise.deadline, (text) => {
                this.input.value = text;
                this.drafts.set(`input ${problem.slug}`, text);
                this.inputBox.open = true;
                this.input.focus();
            }));
        showText(byId("complaint"), "");
        const latest = this.attemptsOn(problem).pop();
        this.resultPane.choose(0);
        this.choose(latest ? latest.id : 0);
    }

    /** @param {number} id of the submission to show */
    choose(id) {
        this.resultPane.choose(id);
        this.draw();
        this.refresh();
    }

    /** @param {boolean} isShown */
    showHistory(isShown) {
        byId("history").hidden = !isShown;
        byId("problem").hidden = isShown;
        byId("show-history").setAttribute("aria-pressed", String(isShown));
        byId("show-problem").setAttribute("aria-pressed", String(!isShown));
    }

    run() {
        const input = this.inputBox.open ? this.input.value.trim() : "";
        this.showingErrors(() => this.resultPane.run(input));
    }

    async submit() {
        if (this.isSubmitting) {
            return;
        }
        this.isSubmitting = true;
        await this.showingErrors(async () => {
            /** @type {Attempt} */
            const made = await post("/api/attempts", this.codePane.work());
            if (made.problem === this.codePane.problem.slug) {
                this.choose(made.id);
            }
        });
        this.isSubmitting = false;
    }

    /** @param {StudentState} state */
    async update(state) {
        this.state = state;
        this.draw();
        await this.resultPane.update(state);
    }

    draw() {
        this.drawProblemMenu();
        this.drawHistory();
        const { is_open: isOpen, attempt_limit: limit } = this.state;
        const left = limit > 0 ? this.state.attempts_left[this.codePane.problem.slug] : Infinity;
        byId("run", HTMLButtonElement).disabled = !isOpen;
        byId("submit", HTMLButtonElement).disabled = !isOpen || left === 0;
        const allowance = limit > 0 ? `${left} of ${plural(limit, "attempt")} left` : "";
        showText(byId("allowance"), isOpen ? allowance : "The exercise is closed.");
    }

    drawProblemMenu() {
        const { problems } = this.exercise;
        const current = this.codePane.problem;
        const solved = problems.map((problem) =>
            this.attemptsOn(problem).some(({ result }) => result && result.is_solved));
        byId("problems").hidden = problems.length === 1;
        show(byId("problems"), [current.slug, solved], () => problems.map((problem, i) => {
            const made = button(problem.slug, "", () => this.useProblem(problem), problem.title,
                solved[i] && element("span", "good", " ✓", element("span", "unseen", " solved")));
            made.setAttribute("aria-current", String(problem === current));
            return made;
        }));
    }

    drawHistory() {
        const { problem } = this.codePane;
        const attempts = this.attemptsOn(problem).reverse();
        const shownId = this.resultPane.attemptId;
        const ranks = this.state.ranks.filter((rank) =>
            attempts.some(({ id }) => id === rank.attempt));
        showText(byId("show-history"), `Submissions (${attempts.length})`);
        show(byId("history"), [attempts, ranks, shownId], () => [
            ...ranks.map(({ text }) => element("p", "", text)),
            attempts.length === 0 && element("p", "dim", "You have not submitted this one yet."),
            ...attempts.map((attempt) => attemptButton(attempt, problem.points,
                attempt.id === shownId, () => {
                    this.choose(attempt.id);
                    byId("result").scrollIntoView({ block: "nearest" }); // on a phone it is below
                })),
        ]);
    }
}
