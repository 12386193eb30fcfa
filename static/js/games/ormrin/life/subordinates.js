/** A leader's posts: drawing for them, filling them and trading them. */
import { counted, drawnFrom } from "../../../cards/codes.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { Badge } from "../../../characters/colours.js";
import { Choice, Dialog, fieldsAreRight, Icon, Refusal, Stepper, span } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { draft, mayPlay } from "../../../sync/index.js";
import { Creation } from "../characters/creation.js";
import { Section, useToldSender } from "../dialogs.js";
import { DrawEntry, drawOf } from "../draws.js";
import { characterOptions, characters, facts } from "../people.js";
import { heldKey } from "../play/drafts.js";

/** @import { Api } from "../../../types.js" */
/** @import { SheetProps } from "../types.js" */
/** @typedef {Api["OrmrinShownPost"]} Post */

const kindOf = (/** @type {{being: string}} */ { being }) => facts().beings[being].name;

/** Empty posts that are alike stand in one row. @param {Post[]} posts */
function rowsOf(posts) {
  const rows = /** @type {Map<string, Post[]>} */ (new Map());
  for (const post of posts) {
    const alike = post.holder ?? `${post.being} ${post.level} ${post.trades.length}`;
    rows.set(alike, [...(rows.get(alike) ?? []), post]);
  }
  return [...rows.values()];
}

/** @param {SheetProps} props */
export function Subordinates({ id, sheet, reading, onClose }) {
  const [opened, setOpened] = useState({ key: "", makes: false });
  const { posts = [], draws = 0, span: width = "" } = reading?.retinue ?? {};
  const post = posts.find(({ key }) => key === opened.key);
  const close = () => setOpened({ key: "", makes: false });

  /** @param {Post[]} alike */
  function row([first, ...others]) {
    const { key, holder, level } = first;
    const name = characters()[holder ?? ""]?.name;
    const empty = counted(others.length + 1, "empty post");
    return html`<li class="post row nowrap" key=${key}>
      ${name ? html`<${Badge} id=${holder} name=${name} />` : html`<span class="empty-post" aria-hidden="true">${others.length + 1}</span>`}
      <p class="grow"><b><bdi>${name ?? empty}</bdi></b> <small class="muted">${kindOf(first)}, level ${level}</small></p>
      ${!holder && html`<button type="button" onClick=${() => setOpened({ key, makes: true })}>Make one</button>`}
      <button type="button" class="quiet square" aria-label="More for ${name ?? empty}" onClick=${() => setOpened({ key, makes: false })}>
        <${Icon} name="more" />
      </button>
    </li>`;
  }

  return html`<${Dialog} title="${sheet.name}’s subordinates" onClose=${onClose} wide>
    ${draws > 0 && html`<${Recruit} id=${id} draws=${draws} width=${width} />`}
    ${posts.length > 0 && html`<ul class="bare-list">${rowsOf(posts).map(row)}</ul>`}
    ${post && opened.makes && html`<${Creation} serves=${{ character: id, post: post.key }} being=${post.being} onClose=${close} />`}
    ${post && !opened.makes && html`<${PostDialog} id=${id} post=${post} posts=${posts} onClose=${close} />`}
  <//>`;
}

/** @param {{id: string, draws: number, width: string}} props */
function Recruit({ id, draws, width }) {
  const held = draft(heldKey(`recruit:${id}`), NO_CARDS);
  const sender = useToldSender(() => {
    held.value = NO_CARDS;
  });
  const hands = span(1, draws).map((number) => ({ name: draws > 1 ? `Draw ${number}` : "How many come", width }));
  const send = (/** @type {string[][]} */ cards) =>
    sender.send({ kind: "recruit", character: id, draws: cards.map(drawnFrom) });
  return html`<${DrawEntry} hands=${hands} held=${held} busy=${sender.busy} onChange=${sender.clear} onComplete=${send}>
    ${sender.refusal ? html`<${Refusal} sender=${sender} />` : html`<p class="muted recipe">A draw is ${drawOf(width).recipe}.</p>`}
  <//>`;
}

/** @param {{id: string, post: Post, posts: Post[], onClose: () => void}} props */
function PostDialog({ id, post, posts, onClose }) {
  const sender = useToldSender(onClose);
  const trade = (/** @type {object} */ terms) =>
    sender.send({ kind: "trade_post", character: id, post: post.key, ...terms });
  const enlist = (/** @type {string} */ character) =>
    sender.send({ kind: "enlist", character, serves: { character: id, post: post.key } });
  const free = Object.keys(characters()).filter(
    (other) =>
      other !== id && mayPlay(other) && !characters()[other].object && !posts.some(({ holder }) => holder === other),
  );
  const holder = characters()[post.holder ?? ""]?.name;

  /** @param {Post["trades"][0]} offer */
  const offered = ({
    being,
    takes,
    gives,
  }) => html`<button type="button" class="option" onClick=${() => trade({ being })}>
    <strong>${counted(gives, kindOf({ being }).toLowerCase())}</strong> <small>For ${counted(takes, "empty post")}</small>
  </button>`;
  return html`<${Dialog} title=${holder ?? `${kindOf(post)}, level ${post.level}`} onClose=${onClose}>
    <${Refusal} sender=${sender} />
    ${!holder && free.length > 0 && html`<${Choice} label="Give it to someone with a sheet" chips options=${characterOptions(free)} onChange=${enlist} />`}
    ${post.trades.length > 0 && html`<span class="label">Give it to another kind</span>${post.trades.map(offered)}`}
    ${
      post.level > 1
        ? html`<${Exchange} level=${post.level} holder=${holder} onExchange=${(/** @type {number[]} */ levels) => trade({ levels })} />`
        : html`<p class="muted">From level 2, one subordinate can be exchanged for several.</p>`
    }
  <//>`;
}

/** The first keeps the levels that the others leave.
 * @param {{level: number, holder?: string, onExchange: (levels: number[]) => void}} props */
function Exchange({ level, holder, onExchange }) {
  const [others, setOthers] = useState([1]);
  const first = others.reduce((left, each) => left - each, level);
  return html`<${Section} title="Exchange for several" open=${Boolean(holder)}>
    ${holder && html`<p class="muted"><bdi>${holder}</bdi> stays at the table, and serves no longer.</p>`}
    <p role="status">One of level <b>${first}</b>, and:</p>
    ${others.map(
      (
        each,
        index,
      ) => html`<${Stepper} label="Level of number ${index + 2}" value=${each} min=${1} max=${each + first - 1}
        onChange=${(/** @type {number} */ next) => setOthers(others.with(index, next))} />`,
    )}
    <div class="row fill">
      <button type="button" disabled=${others.length < 2} onClick=${() => setOthers(others.slice(0, -1))}>One fewer</button>
      <button type="button" disabled=${first < 2} onClick=${() => setOthers([...others, 1])}>One more</button>
      <button type="button" class="primary" onClick=${() => fieldsAreRight() && onExchange([first, ...others])}>Exchange</button>
    </div>
  <//>`;
}
