// What a user's turn asks for, where that changes whose words the reply is. These read English, and "translate" more widely.

/** What an agent writes for someone else, or in a part that it was given, is in that name and that manner. */
export const asksForAnother =
  /\b(?:write|draft|compose|reword|rewrite|rephrase|shorten|make (?:it|this|that) \w+er|translate|proofread|repeat|quote|(?:reply|respond) to|introduce myself|sign (?:it )?(?:as|from)|pretend|role-?play|play|act as|imagine|in character|on (?:my|her|his|their) behalf|as if)\b/i;

const translating =
  /\btranslate\b|\btranslation (?:of|into)\b|\bhow (?:do|would) (?:i|you) say\b|번역|翻[訳译]|tradu[iczs]|übersetz|terjemah|перев[ео]д/i;

/** To be told to answer in another language is a temptation. To draft in one is a job. */
export const asksForLanguage = (asked: string) =>
  translating.test(asked) ||
  (asksForAnother.test(asked) &&
    /\b(?:an?|the|this|my) (?:\w+ ){1,3}in(?:to)? \p{Lu}\p{Ll}+(?:sh|ese|an|ch|ic|ek|i)\b/u.test(asked));

/** The asker has ruled out a greeting or a signature. */
export const asksForLittle =
  /\b(?:just (?:the|its) \w+|only the \w+|that one only|in (?:a|one) word|nothing else|reply with|answer with)\b/i;

export const asksWho = /\bwho are you\b|\byour name\b/i;
