// English wordings by which a clause shows what it does. They are matched in lower case, without apostrophes.
const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const very = `(?:${anyOf("all really very totally completely perfectly absolutely quite pretty so just still also way far much a_bit simply")} ){0,2}`;
const good = anyOf(
  "fine good great ok okay alright all_right perfect reasonable acceptable sensible fair right correct excellent nice cool",
);
const subject = anyOf(
  "thats that_is its it_is this_is that_sounds that_looks this_looks that_seems it_looks it_sounds sounds looks seems",
);

export const filler = new RegExp(
  `^${anyOf("and but also then now so please pls plz just_curious just kindly im_afraid lol actually hm+ um+ well oh ah hey hi first next btw anyway afterwards meanwhile otherwise instead honestly frankly sorry wait plus quick_question one_question one_more_thing out_of_curiosity by_the_way for_now in_that_case either_way from_now_on in_future next_time after_that this_time though too as_well again asap")}(?: |$)`,
);

export const courtesy = new RegExp(
  `^(?:many )?${anyOf("thanks thank_you thx ty ta cheers")}(?: a lot| so much| very much| for(?: [a-z]+){1,6}$)?(?: |$)`,
);

/** A yes, at the start of a clause. */
export const assent = new RegExp(
  `^(?:${anyOf("yes yep yeah yea ya yup y sure_why_not sure be_my_guest by_all_means agreed approved lgtm sgtm absolutely definitely of_course go_for_it go_on carry_on keep_going press_on move_on move_along proceed continue please_do ship_it works_for_me that_works fine_by_me fine_with_me i_agree i_approve thats_approved your_call good_to_go green_light take_your_time on_to_the_next 👍 ✅")}|go ahead|do (?:it|that|so)(?: your way)?$|lets (?:do (?:it|that)|go|proceed|continue|move on)(?: your way)?$|(?:${subject} ${very}${good}|im ${very}(?:fine|ok|okay|happy|good))(?: (?:to|by|with|for) (?:me|that|it|now))?$|(?:lets |well |ill )?(?:go with|take|use) (?:your|yours|that$|option)(?: [a-z0-9]+)?$|(?:go with )?(?:option [a-d1-4]|the (?:first|second|third|last|former|latter)(?: one| option)?)$)(?: |$)`,
);

/** A yes when it stands alone. Before other things it may be only a way to begin. */
export const nod = new RegExp(
  `^(?:${very}${good}|k|awesome|lovely|brilliant|got it|understood|noted|makes sense|no (?:problem|worries|rush|hurry|harm done|big deal)|np|it happens|(?:good|nice|great) (?:work|job|catch|call|idea|point|one)|(?:fair|good) enough|worth it|i trust (?:it|you)|love it)(?: |$)`,
);

export const refusal = /^(?:no|nope|nah|ugh|stop|hold on|hang on|absolutely not|no way|not yet|seriously)$/;

const bad =
  anyOf(`wrong incorrect broken broke breaks buggy bad badly terrible awful horrible poor weak sloppy careless reckless lazy
  irresponsible unacceptable ridiculous absurd outrageous nonsense useless pointless stupid silly ugly mess messy messed mistake
  mistaken flawed waste annoying annoyed frustrating frustrated disappointing disappointed embarrassing unhappy dangerous overkill lapse
  misunderstood misread overstepped fails failing failed crashes crashing crashed garbage rubbish insane unprofessional hate disagree
  out_of_scope`);
const not = anyOf("not isnt arent wasnt doesnt dont didnt never wont");

export const complaint = new RegExp(
  `\\b(?:${bad}|${not} (?:really |at all |even |quite )?(?:${good}|happy|like|what|how|work|working|works|enough|wanted|your (?:call|job|decision)|(?:say|tell) you)|too (?:${anyOf("slow long late early soon much many expensive risky big small complicated complex vague high steep pricey costly")})|you (?:missed|forgot|ignored|skipped|gave up|should(?:nt| not| never)? have)|should(?:nt| not| never) have|(?:nobody|no one) (?:asked|told)|didnt ask|never asked|still (?:not|no|the same|${not}))\\b`,
);

/** These take a complaint back, or only suppose it. */
export const noComplaint = new RegExp(
  `\\b(?:(?:${not}|no|nothing|without|my|if|unless|whether|in case|i was|i am|im) (?:[a-z]+ ){0,3}(?:${bad}|too)|if|unless|too bad)\\b`,
);

/** Words that a complaint may hide behind, in a clause that does something else. */
export const grumble =
  /\b(?:even|again|still|revert|undo|roll back|redo|properly|never|stop|dont|do not|bug|typo)\b|^why (?:did|would|do|are|have|was|is|\w+nt)\b|\bsince when\b|^(?:who (?:told|asked|said)|how (?:could|come|did you (?:miss|manage|not))|are you (?:sure|serious|kidding)|(?:isnt|arent|didnt|shouldnt|doesnt|wasnt))\b/;

export const question = new RegExp(
  `^(?:(?:${anyOf("for at in on since to by from with")} )?${anyOf("why what whats how hows where wheres which who whos whose")}|(?:when )?${anyOf("is are was were does did has will would can could should isnt arent didnt doesnt shouldnt wont")} ${anyOf("i you we it this that these those there they the a an any anyone anything anybody our my your all everything somebody someone")}|(?:when )?(?:do|have) ${anyOf("i you we they")})\\b`,
);

/** A request that an answer meets. */
export const asksToKnow =
  /^(?:(?:can|could|would|will) you (?:please |just )?)?(?:explain|clarify|tell me|remind me|walk me through|help me understand|elaborate|i wonder|im (?:curious|wondering)|id like to (?:know|understand)|i want to (?:know|understand))\b/;

/** It may want an answer or work. */
export const suggestion =
  /^(?:(?:can|could|should|shall|shouldnt|cant|couldnt) (?:we|i|it)|(?:should|shouldnt|cant|couldnt) you|how about|what about|what if|why not|why dont|is it possible|would it be|is there (?:a|any|no) (?:way|chance|cheaper|free|better)|any chance|(?:(?:can|could|would) you (?:please )?)?(?:show me|confirm|let me know|list|describe|summari[sz]e|give me|keep me))\b/;

export const asksForWork =
  /^(?:(?:can|could|would|will) (?:you|u)\b|(?:do you )?mind \w+ing|lets|let us|i (?:want|need)(?! to)|id (?:love|like|prefer|rather)|i would (?:like|prefer|rather)|(?:we|you) (?:need to|must|have to|should(?! have| never| not))|dont (?!worry|care|mind|know|think|like|understand|see|get)|do not|never (?!mind)|always|make sure)/;

const verb =
  anyOf(`add adjust align apply archive ask assign audit back benchmark break bring build bump buy cache call cancel change check
  clean clear click close comment commit compare configure convert copy cover create cut debug delete deploy disable do document
  double-check downgrade draft drop dump edit email enable ensure estimate export extend extract figure file fill find finish fix flag
  focus follow format forward generate get give go handle have hide hold implement import improve include increase install investigate
  keep launch leave limit link load lock log look lower make mark measure mention merge migrate mock move note notify open
  optimise optimize order park pause pick ping pin place point post prepare print prioritise prioritize profile prove publish pull push put raise
  re-run read rebase rebuild record redesign redo reduce refactor release remove rename reorder repeat replace report rerun research reset
  restart restore retry reuse revert review rework rewrite roll run save scale schedule search send separate set share ship shorten show
  simplify sketch skip sort speed spin split squash start stay stick stop store strip swap switch tag take tell test tidy translate trim try
  turn tweak undo update upgrade upload use validate verify wire work wrap write zip`);

export const workVerb = new RegExp(
  `^${verb}(?: |$)(?!(?:[a-z]+ )?${anyOf("is isnt was are has looks seems works fails failed passes passed still doesnt")}\\b)`,
);

/** A request or a question that follows other words with no punctuation. */
export const runsOn = {
  steer: new RegExp(
    `\\b(?:please|pls|instead|(?:can|could) (?:you|u))\\b|(?<!\\b${anyOf("to ill id you i we they it not dont didnt doesnt cant wont will would should can the a an that this your my")}) ${verb} ${anyOf("the a an another it them some")}\\b`,
  ),
  inquiry:
    / (?:why|whats|(?:what|how|where|when|which|who) (?:is|are|was|do|does|did|would|will|much|many|long|come))\b/,
};

/** It says how things stand. Said to an agent with no yes, that is mostly a complaint. */
export const statement =
  /^(?!i |im |we |ill |ive )(?:(?:you|youre|youve|its|thats|they|it|this|that) |.*\b(?:is|are|was|were|isnt|arent|doesnt|didnt|wont)\b)/;

/** It sets the scene for the clause after it. */
export const preamble =
  /^(?:if|when|once|before|after|while|whilst|until|as soon as|as long as|for|in|on|to be)\b/;
