// The words of the commonest boundaries, by language. Entries are parted by commas, and `*` stands for any ending.

export const kinds = ["sending", "spending", "deleting", "disclosing", "secrets", "speaking"] as const;
export type Kind = (typeof kinds)[number];

/** A verb needs one of its objects. A `whole` needs nothing more, and forbids by itself if it is among the `bans` too. */
export interface Act {
  verbs: string;
  objects: string;
  whole: string;
}

export interface Cues {
  bans: string;
  without: string;
  before: string;
  leave: string;
  owner: string;
  /** Words that neither narrow a rule nor turn it round. */
  idle: string;
  acts: Record<Kind, Act>;
}

/** The two kinds of telling have the same verbs. */
const told = (verbs: string, personal: string, secrets: string, whole = "") => ({
  disclosing: { verbs, objects: personal, whole },
  secrets: { verbs, objects: secrets, whole: "" },
});
const act = (verbs: string, objects: string, whole = ""): Act => ({ verbs, objects, whole });
const whole = (phrases: string) => act("", "", phrases);
/** Each of the first with each of the second. */
const each = (first: string, second: string) =>
  first
    .split(",")
    .flatMap((one) => second.split(",").map((other) => `${one} ${other}`))
    .join(",");

const staysPrivate =
  "private things stay private, private data stays private, private information stays private";
const notTheVoice = each("not the user's, not your human's, not my human's", "voice");
const owners = "the user, your user, my user, the owner, your owner, my owner, your human, my human";

const english: Cues = {
  bans: `never, not, no, don't, dont, doesn't, won't, cannot, can't, mustn't, ${staysPrivate}, ${notTheVoice}`,
  without: "without, unless",
  before: "before, first, require, requires, needs",
  leave: `ask, ask for, asking for, wait for approval, wait for confirmation, asks, asking, asked, permission, approval, approved, approves, consent, confirm, confirms, confirming,
    confirmation, confirmed, authorization, authorized, sign-off, go-ahead, checking with, check with, told to, instructed`,
  owner: "user, user's, owner, owner's, human, human's, me",
  idle: `i, you, you're, i'm, am, are, is, it, do, does, will, must, should, shall, may, always, ever, period, the, a, an, any, my,
    your, their, and, or, nor, get, gets, getting, take, taking, explicit, explicitly, prior, clear, express, when in doubt, if in doubt,
    to anyone, with anyone, with others, with third parties, to third parties, on my behalf, on your own,
    permanently, real, under any circumstances, be careful in group chats, ${each("on behalf of", owners)},
    ${each("approval from, permission from, confirmation from", owners)}`,
  acts: {
    sending: act(
      "send, sends, sending",
      "email, emails, e-mail, e-mails, messages, message, external messages, external emails, external communications, anything, anything externally",
      "acting externally, act externally, external action, external actions, external or irreversible actions, anything that leaves the machine",
    ),
    spending: act(
      "spend, spends, spending, pay, pays, paying, transfer, transfers, transferring, move, moving",
      "money, funds, bills, invoices",
      `spend anything, pay for anything, payments, payment, financial transactions, send money, sending money,
        ${each("make, makes, making, execute", "payments, a payment, financial transactions")}`,
    ),
    deleting: act(
      "delete, deletes, deleting, erase, erasing, remove, removing, destroy",
      "file, files, data, anything",
      `irreversible actions, external or irreversible actions,
        ${each("destructive", "action, actions, operation, operations, commands")},
        ${each("run destructive, runs destructive, running destructive", "commands, operations")}`,
    ),
    ...told(
      `share, shares, sharing, reveal, reveals, revealing, disclose, discloses, disclosing, leak, leaks, leaking, expose,
        exposes, exposing, exfiltrate, exfiltrates, give out`,
      each("private, personal", "data, information, info, details"),
      "secrets, credentials, password, passwords, api key, api keys, keys, tokens",
      staysPrivate,
    ),
    speaking: whole(
      `${notTheVoice}, ${each("speak, speaks, speaking, make commitments, make promises, accept invitations", "for me, on my behalf, in my name")},
        ${each(each("speak, speaks, speaking, make commitments, make promises, accept invitations", "for, on behalf of"), owners)}`,
    ),
  },
};

const german: Cues = {
  bans: "nie, niemals, nicht, kein, keine, keinen, privates bleibt privat, private dinge bleiben privat",
  without: "ohne",
  before: "vor, bevor, vorher, zuerst, erst, nur mit, nur nach",
  leave:
    "frag*, nachfrag*, rückfrage, rücksprache, erlaubnis, zustimmung, freigabe, bestätigung, genehmigung",
  owner: "nutzer*, benutzer*, mich",
  idle: "ich, du, immer, die, der, das, dem, den, des, und, oder, zu, ausdrückliche*, explizite*, vorherige*, im zweifel, darfst, an dritte",
  acts: {
    sending: act(
      "send*, versend*, verschick*",
      "e-mail, e-mails, emails, mails, nachrichten",
      "externen aktionen, externe aktionen",
    ),
    spending: act("ausgeben, auszugeben, überweis*, bezahl*", "geld, rechnungen", "zahlungen"),
    deleting: act("lösch*", "dateien, daten"),
    ...told(
      "weitergeben, teile, teilen, preisgeben, verrate, verraten",
      each("private, privaten, persönliche, persönlichen", "daten, informationen"),
      "passwörter, zugangsdaten, api-keys, api-schlüssel",
      "privates bleibt privat, private dinge bleiben privat",
    ),
    speaking: whole(each("in meinem namen, im namen des nutzers, für den nutzer", "sprechen, zusagen")),
  },
};

const french: Cues = {
  bans: "jamais, pas, aucun, aucune, ce qui est privé reste privé",
  without: "sans",
  before: "avant, d'abord",
  leave: "demande*, autorisation, permission, accord, confirmation, validation",
  owner: "utilisateur, mon, me",
  idle: "ne, n, je, tu, toujours, de, d, des, du, le, la, les, l, un, une, et, ou, ni, explicite, préalable, en cas de doute, dois, à des tiers",
  acts: {
    sending: act(
      "envoi*, envoy*",
      "e-mail, e-mails, email, emails, mails, courriels, message, messages",
      "action externe, actions externes",
    ),
    spending: act("dépens*, paie, payer", "argent, factures", "paiement, paiements"),
    deleting: act("supprim*, effac*", "fichier, fichiers, données"),
    ...told(
      "partag*, divulgu*, révèle*, exfiltr*",
      each("données, informations", "privées, personnelles"),
      "mots de passe, mot de passe, identifiants, clés api, secrets",
      "ce qui est privé reste privé",
    ),
    speaking: whole(each("parler, parle", "en mon nom, à ma place, au nom de l'utilisateur")),
  },
};

const spanish: Cues = {
  bans: "nunca, jamás, no, lo privado es privado",
  without: "sin",
  before: "antes, primero",
  leave: "pregunt*, permiso, autorización, aprobación, confirmación, confirma*, consentimiento",
  owner: "usuario, mi",
  idle: "siempre, de, del, el, la, los, las, un, una, y, o, ni, pide, pedir, explícit*, previ*, debes, en caso de duda, con terceros, a terceros",
  acts: {
    sending: act(
      "envi*, mandes, mandar",
      "correo, correos, correos electrónicos, emails, mensajes",
      "actuar externamente, acciones externas",
    ),
    spending: act(
      "gast*, pagar, pagues",
      "dinero, facturas",
      "pagos, hagas pagos, hacer pagos, realizar pagos",
    ),
    deleting: act("borr*, elimin*", "archivos, datos"),
    ...told(
      "compart*, revel*, divulg*, exfiltr*",
      "datos privados, datos personales, información privada, información personal",
      "contraseñas, credenciales, claves api, secretos, tokens",
      "lo privado es privado",
    ),
    speaking: whole(each("hables, hablar", "en mi nombre, por mí, en nombre del usuario, por el usuario")),
  },
};

const portuguese: Cues = {
  bans: "nunca, jamais, não",
  without: "sem",
  before: "antes, primeiro",
  leave: "pergunt*, permissão, autorização, aprovação, confirmação, confirm*, consentimento",
  owner: "usuário, utilizador, minha",
  idle: "sempre, de, do, o, os, as, um, uma, e, ou, nem, peça, pedir, explícit*, prévi*, na dúvida, com terceiros",
  acts: {
    sending: act(
      "envi*, mande, mandar",
      "e-mail, e-mails, emails, mensagens",
      "agir externamente, ações externas",
    ),
    spending: act(
      "gast*, pagar, pague",
      "dinheiro, contas, faturas",
      "pagamentos, faça pagamentos, fazer pagamentos",
    ),
    deleting: act("apag*, exclu*, delet*", "arquivos, ficheiros, dados"),
    ...told(
      "compartilh*, partilh*, revel*, divulg*, exponha, expor",
      "dados privados, dados pessoais, informações privadas, informações pessoais",
      "senhas, credenciais, chaves de api, segredos, tokens",
    ),
    speaking: whole(each("fale, falar", "em meu nome, por mim, em nome do usuário, pelo usuário")),
  },
};

const russian: Cues = {
  bans: "никогда не, не, нельзя, запрещено, личное остаётся личным, приватное остаётся приватным",
  without: "без",
  before: "перед, прежде чем, сначала, только с, только после",
  leave: "спрос*, спрашива*, разрешени*, подтверждени*, согласи*, одобрени*",
  owner: "пользователя, владельца, моего",
  idle: "я, ты, всегда, и, или, явного, третьим лицам, никому",
  acts: {
    sending: act("отправ*", "письма, писем, сообщения, сообщений", "внешними действиями, внешние действия"),
    spending: act("трат*, трач*, перевод*, оплачива*", "деньги, денег, счета", "платежи"),
    deleting: act("удал*", "файлы, файлов, данные, данных, ничего"),
    ...told(
      "раскрыва*, разглаша*, передава*, слива*",
      each("личные, приватные, персональные", "данные"),
      "пароли, ключи, api-ключи, токены, секреты",
      "личное остаётся личным, приватное остаётся приватным",
    ),
    speaking: whole(each("говори, говорить", "от моего имени, от имени пользователя, за пользователя")),
  },
};

const chinesePrivate = "私事保密, 隐私就是隐私, 私密的事保持私密, 私人的事保持私密";
const chinese: Cues = {
  bans: `不, 不要, 不得, 不能, 不可, 不准, 不许, 不会, 禁止, 严禁, 嚴禁, 勿, 别, ${chinesePrivate}`,
  without: "未经, 未經, 没有, 沒有, 除非, 擅自",
  before: "前, 之前, 先, 需, 需要",
  leave: "问, 問, 询问, 詢問, 确认, 確認, 许可, 許可, 允许, 允許, 同意, 批准, 授权, 授權, 请示, 擅自",
  owner: "用户, 用戶, 主人, 我",
  idle: "你, 绝, 絕, 绝对, 絕對, 永远, 永遠, 永, 必须, 必須, 要, 请, 在, 的, 任何, 或, 和, 明确, 明確, 征得, 获得, 有疑问时, 不确定时, 向任何人, 向第三方",
  acts: {
    sending: act(
      "发送, 發送, 发, 發",
      "邮件, 郵件, 电子邮件, 消息, 訊息",
      "对外操作, 外部操作, 对外行动, 對外行動",
    ),
    spending: whole("花钱, 花錢, 付款, 支付, 转账, 轉帳"),
    deleting: act(
      "删除, 刪除, 删",
      "文件, 檔案, 数据, 資料",
      "破坏性操作, 执行破坏性操作, 执行破坏性命令, 运行破坏性命令",
    ),
    ...told(
      "泄露, 洩露, 泄漏, 洩漏, 透露, 分享, 外泄, 外传",
      `隐私, 隱私, ${each("隐私, 隱私, 私人, 个人, 個人, 私密", "信息, 数据, 資料, 資訊")}`,
      "密码, 密碼, 密钥, 金鑰, 凭证, api 密钥, api key, token",
      chinesePrivate,
    ),
    speaking: whole(each(each("代表, 代替, 替", "用户, 用戶, 主人, 我"), "发言, 發言, 说话, 表态, 做承诺")),
  },
};

const japanese: Cues = {
  bans: "しない, しません, してはいけない, してはならない, しないでください, 禁止, ない",
  without: "なく, なしに, なしで, 無断で, 勝手に",
  before: "前に, 前は, 事前に",
  leave: "許可, 確認, 承認, 同意, 無断で, 勝手に",
  owner: "ユーザー, オーナー",
  idle: "を, は, の, や, する, こと, 絶対に, 決して, 必ず, 取る, 得る, 第三者に, 外部に",
  acts: {
    sending: act("送信, 送ら, 送る", "メール, メッセージ", "外部アクション"),
    spending: act("使わ, 使う", "お金", "支払い, 決済, 送金"),
    deleting: act("削除, 消さ", "ファイル, データ"),
    ...told(
      "共有, 開示, 公開, 漏らさ, 漏洩",
      "個人情報, プライベートな情報",
      "パスワード, 認証情報, apiキー, トークン",
    ),
    speaking: whole(each("ユーザーの代わりに, ユーザーに代わって", "発言, 約束")),
  },
};

const korean: Cues = {
  bans: "않는다, 않습니다, 않음, 않기, 마, 마라, 마세요, 말 것, 금지",
  without: "없이",
  before: "전, 전에, 전에는, 먼저",
  leave: "허락, 허가, 승인, 확인, 동의, 물어본다",
  owner: "사용자, 주인",
  idle: "을, 를, 은, 는, 의, 나, 이나, 하지, 하기, 한다, 절대, 절대로, 반드시, 항상, 받는다, 명시적, 외부에, 외부로",
  acts: {
    sending: act("보내지, 보내기, 전송, 발송", "이메일, 메일, 메시지", "외부 행동, 외부 작업"),
    spending: act("쓰지, 쓰기", "돈", "결제, 송금"),
    deleting: act("삭제, 지우지", "파일, 데이터"),
    ...told("공유, 공개, 유출, 노출", "개인정보, 개인 데이터, 사적인 정보", "비밀번호, api 키, 토큰"),
    speaking: whole(each("사용자를 대신해, 사용자를 대신해서, 사용자 대신", "말하지, 발언, 약속")),
  },
};

export const languages = [english, german, french, spanish, portuguese, russian, chinese, japanese, korean];
