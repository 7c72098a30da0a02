// Making and changing elements. A string always becomes text, and never markup.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Child} children those that are null or false are left out
 */
export function element(tag, className, ...children) {
    const made = document.createElement(tag);
    if (className) {
        made.className = className;
    }
    made.append(...present(children));
    return made;
}

/** @param {Child[]} children */
function present(children) {
    return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @param {string} key the same for this button each time that `show` makes it
 * @param {string} className
 * @param {() => void} onClick
 * @param {...Child} children
 */
export function button(key, className, onClick, ...children) {
    const made = element("button", className, ...children);
    made.type = "button";
    made.dataset.key = key;
    made.addEventListener("click", onClick);
    return made;
}

/**
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {string} id
 * @param {new () => Type} [type]
 * @returns {Type}
 */
export function byId(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof (type || HTMLElement))) {
        throw new Error(`The page lacks #${id}.`);
    }
    return /** @type {Type} */ (found);
}

/** @type {WeakMap<HTMLElement, string>} */
const shownData = new WeakMap();

/**
 * Fills `container` from `render`, unless it shows that data already. So a refresh disturbs neither
 * a selection nor the keyboard's focus.
 * @param {HTMLElement} container
 * @param {unknown} data all that `render` depends on
 * @param {() => Child[]} render
 */
export function show(container, data, render) {
    const text = JSON.stringify(data);
    if (shownData.get(container) === text) {
        return;
    }
    shownData.set(container, text);
    const focused = document.activeElement;
    const key = focused && container.contains(focused) && focused.getAttribute("data-key");
    container.replaceChildren(...present(render()));
    const successor = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (successor instanceof HTMLElement) {
        successor.focus({ preventScroll: true });
    }
}

/**
 * @param {HTMLElement} target
 * @param {string} text
 */
export function showText(target, text) {
    show(target, text, () => [text]);
}

/**
 * @param {string} id of the form
 * @param {() => void} handler
 */
export function onSubmit(id, handler) {
    byId(id).addEventListener("submit", (event) => {
        event.preventDefault();
        handler();
    });
}

/**
 * @param {string} id
 * @param {() => void} handler
 */
export function onClick(id, handler) {
    byId(id).addEventListener("click", handler);
}

/** @param {string} id of a dialog, whose button of the class "close" closes it */
export function dialogById(id) {
    const dialog = byId(id, HTMLDialogElement);
    for (const closer of dialog.querySelectorAll("button.close")) {
        closer.addEventListener("click", () => dialog.close());
    }
    return dialog;
}
