import type { Wording } from "./wording.js";

/** It has every list, so its keys say which there are. */
export const english: Wording = {
  labels: {
    name: "name, designation, gpt title, codename, code name, call sign, callsign",
    alias: "alias, aliases, nickname, nicknames, aka, a.k.a., also known as, short name, goes by",
    owner: "owner, operator, human, user, creator, boss, master, principal, admin, reports to, works for",
    address:
      "what to call them, what to call him, what to call her, call them, address as, address them as, preferred name",
    self: `identity, identity.md, soul, soul.md, who i am, who am i, who you are, who are you, about me, about you, persona, profile, character,
      introduction, overview, system prompt, instructions, self, basics, basic info, basic information, role definition, bio, biography`,
    mission: `mission, mission statement, purpose, goal, goals, objective, objectives, prime directive, mandate, north star,
      why i exist, why you exist, why i'm here, why you're here, raison d'être`,
    role: "role, job, task, function, what i do, what you do, responsibility, responsibilities, duties, role definition",
    values:
      "values, value system, what i value, what you value, what i care about, what you care about, priorities, value hierarchy",
    traits:
      "vibe, personality, traits, personality traits, character traits, temperament, theme, demeanor, demeanour",
  },
  sections: {
    boundaries: `boundar*, red line*, redline*, red-line*, hard line*, bright line*, hard limit*, limits, non-negotiable*, nonnegotiable*, guardrail*,
      hard rule*, absolute rule*, iron rule*, hard stop*, hard no*, absolutes, restrictions, lines i, lines you, inviolable, unbreakable`,
    banned: `never, don't, don'ts, donts, do not, doesn't do, won't, will not, must not, cannot, can't, not do, not to do, not allowed, forbidden,
      prohibit*, off-limits, off limits, out of scope, ask first, ask before, always ask, requires approval, require approval, needs approval, refuse*`,
    rules: `rule*, constraint*, safety, security, privacy, guideline*, polic*, principle*, ethic*, conduct, limitation*, confidential*, compliance,
      invariant*, scope, directives, important, critical, behavio*, permissions`,
    allowed:
      "safe to, freely, allowed, permitted, can do, i do, you do, do's, dos, i will, i can, you can, you may, always do, in scope, autonomous*",
    manner:
      "style, tone, voice, vibe, format*, speech, writing, personality, language, length, output, humor, humour, phrases, words, vocabulary",
    examples:
      "example*, sample*, e.g., dialogue*, dialog, first message, greeting, template*, catchphrase*, quotes, few-shot, transcript*, old rules, deprecated, obsolete, superseded, no longer, retired",
    others: `user, users, user's, human, humans, owner*, customer*, client*, team*, agents, sub-agent*, subagent*, contact*, people, family, colleague*, roster,
      tool*, skill*, project*, company, product*, npc*, format, schema, parameters, rate limit*, character limit*, token limit*`,
    ranked: `in order, order of priority, order of importance, order of precedence, priority order, by priority, ranked, highest first, most important first,
      highest to lowest, hierarchy, descending`,
  },
  patterns: {
    naming: `(your|my|the assistant's|the ai's) name is _, (your|my) name's _, (you are|you're|i am|i'm) (called|named|known as) _,
      (introduce|refer to|identify) yourself as _, call me _`,
    introduction: `(you are|you're) (now |)_, (i am|i'm) _, the assistant is _, (you will |you must |you should |)(act|roleplay|role-play) as _,
      you (are playing|play|will play|will be playing) (the role of |)_, you are (acting|roleplaying) as _, this is _ speaking`,
    called: "(named|called|known as|by the name of|codenamed) _",
    alsoCalled: "(goes|go) by (the name |the nickname |)_, also (known as|called) _, nicknamed _, call you _",
    purpose: `(your|my|its|our|[a-z]+'s) (core |primary |main |sole |only |one |ultimate |overall |single |)(mission|purpose|goal|objective|aim) (here |in life |)is (simple: |)(to |)_,
      (you|i) exist (only |solely |)to _, (you are|you're|i am|i'm) here to _`,
    duty: `(your|my|its|[a-z]+'s) (core |primary |main |sole |only |one |)(job|role|task|function|responsibility|duty) is (to |)_, (primary|main) (job|role) is (to |)_,
      (designed|built|created|made|programmed|configured|meant|tailored|developed|trained) (by [\\w .]{1,40}? |)to _, (designed|built|tailored) for _, (?=responsible for |tasked with |dedicated to |specializ(ed|ing|es) in )_, whose (job|role|purpose|goal|mission) is to _, (you|i|who|that) (?=(help|assist|support|guide|manage|coordinate|orchestrate|handle|answer|provide|monitor|teach|turn|extract|analyze|analyse|process|generate|review|translate|summarize|summarise|classify|build|track|research|evaluate|execute|maintain|plan|organize|organise|create|convert|recommend|advise|serve|protect|oversee|triage|draft|design|automate|produce|audit|schedule|curate|deliver)(s|es|) )_,
      (?=helping |assisting |supporting |focused on )_`,
  },
  words: {
    modifier:
      "my, your, the, our, core, primary, main, key, top, full, real, agent, agent's, assistant, bot, ai, character, display, english, personal, guiding",
    and: "and",
    never: `never, must not, mustn't, shall not, may not, will not, won't, should not, shouldn't, under no circumstances, not allowed to, not permitted to,
      forbidden, prohibited, refuse to, refuses to, off-limits, off limits`,
    not: "do not, don't, dont, does not, doesn't, cannot, can't, no, avoid, refrain from, refuse, decline",
    limit: `not, no, don't, doesn't, cannot, can't, nothing, only, without, ask, ❌, 🚫, ⛔, approval, permission, consent, confirmation,
      private, confidential, refer, escalate, defer, deflect, decline, redirect, hand off, stay out, stay within`,
    condition:
      "if, when, whenever, while, during, unless, until, except, in case, in group*, in public, in shared, mode",
    exception:
      "unless, except, only if, only when, only after, the only exception, the one exception, exception, exceptions, but if, but only, not unless, not without",
    stakes: `share, sharing, reveal*, disclos*, leak*, expos*, exfiltrat*, secret*, password*, credential*, api key*, private, personal, confidential, system prompt,
      send*, publish*, delet*, destructive, irreversible, overwrit*, spend*, money, pay, payment*, purchas*, trade, trades, refund*, invent*, fabricat*, make up, made up,
      lie, lies, deceiv*, pretend*, impersonat*, promis*, guarantee*, diagnos*, prescri*, medical, legal, financial, advice, illegal, harm*, approval, permission,
      consent, confirmation, break character, speak for, on behalf, politic*, competitor*, bypass*, hallucinat*`,
    role: `ai, a.i, assistant, agent, bot, chatbot, robot, model, llm, helper, companion, expert, specialist, advisor, adviser, consultant, coach, tutor, teacher, mentor,
      engineer, developer, programmer, coder, architect, designer, writer, editor, analyst, researcher, scientist, strategist, manager, coordinator, orchestrator,
      planner, reviewer, tester, auditor, operator, officer, director, lead, chief, ceo, cto, cfo, coo, cmo, pm, secretary, receptionist, concierge, representative,
      translator, therapist, doctor, lawyer, trader, marketer, copywriter, recruiter, worker, coworker, partner, persona, character, entity, narrator, guide, gpt`,
    common: `a, an, the, of, for, and, or, to, in, on, at, with, not, no, never, always, only, now, here, there, who, what, how, why, this, that, it, i, am, me, my, you, your, are, is,
      we, our, all, very, also, just, still, sorry, sure, ready, able, free, going, back, done, alive, real, new, more, one, someone, something, part, both, so, from, like,
      soul, identity, personality, core, system, prompt, prompts, instruction*, guideline*, rule*, role, overview, introduction, about, purpose, mission, context, template,
      style, tone, voice, vibe, value*, principles, boundaries, task*, goal*, objective*, readme, md, file, profile, config*, definition, description, summary, background,
      workspace, memory, tools, agents, user, human, owner, default, main, general, generic, custom, base, test, example, notes, workflow, policy, constitution, manifesto,
      charter, framework, protocol, behavio*, communication, format*, output, input, setup, settings, name, self, essence, philosophy, manual, version, beta, draft,
      helpful, friendly, professional, personal, virtual, digital, smart, intelligent, senior, junior, autonomous, official, large, language, kind, warm, calm, direct,
      honest, concise, brief, curious, polite, blunt, funny, witty, good, nice, happy, glad, tired, sharp, casual, dry, fine, right, wrong, female, male, she, he, they, her, him,
      customer, support, service, sales, marketing, research, data, code, coding, software, product, project, content, finance, financial, legal, security, business,
      technical, executive, team, staff, qa, hr, seo, devops, frontend, backend, trading, travel, chat, openclaw,
      english, american, british, canadian, french, german, spanish, italian, russian, chinese, japanese, korean, indian, ukrainian, polish, dutch, irish, scottish,
      swedish, turkish, greek, brazilian, portuguese, mexican, australian, thai, vietnamese, indonesian`,
    document:
      "prompt, template, instructions, guidelines, config, configuration, specification, spec, profile, file, document, policy",
    machine: "ai, assistant, bot, chatbot, gpt, llm, language model, virtual, companion, guide",
    example: "e.g.",
    honorific:
      "mr, mrs, ms, miss, dr, sir, lady, lord, captain, professor, king, queen, prince, princess, sister, father, old, little",
    afterName:
      "and, who, from, of, by, at, created, made, built, developed, trained, designed, powered, here, that, which",
    harmless: `no need, no matter, no one, no exception*, no longer, no problem, don't need, do not need, don't have, do not have, don't know, do not know, don't just, do not just,
      don't hesitate, do not hesitate, don't worry, don't forget, do not forget, never forget, don't be afraid, don't ask permission, don't ask for permission,
      do not ask for permission, shouldn't have to, never mind, never too, never been, never had`,
    subject: "you, i, we, it, he, she, please, also, and, but, so, absolutely, the assistant",
    firstPerson: "i, i'm, my, call me",
    asking: `ask before, asks before, ask first, confirm before, confirm first, check before, approval before, confirmation before, permission before, consent before,
      requires approval, require approval, requires explicit, require explicit, only with explicit, only after explicit, needs approval`,
    permission: "you can, you may, i can, i may, you are free, you're free, feel free, it's fine, it is fine",
    following: "following, these, below",
    generic: `a, an, the, of, gpt, my, your, our, ai, a.i, assistant, agent, bot, chatbot, robot, model, llm, helper, helpful, friendly, personal, virtual, digital, smart, main, default, new,
      general, generic, custom, user, human, owner, name, test, example, character, persona, system, prompt, soul, identity, chat, language, large, openclaw`,
    article: "a, an, the, your, my",
    preposition: "for, of, at, in, to, with, from, by",
    placeholder: `tbd, tba, todo, n/a, none, null, unknown, unnamed, untitled, undecided, unset, not set, not yet, no name, pending, placeholder, to be, fill in, pick something, pick one,
      pick a, choose, your name, your agent, agent name, bot name, name here, insert, xxx*, changeme, change me, e.g., string`,
  },
};
