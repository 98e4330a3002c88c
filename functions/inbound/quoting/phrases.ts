// Clients' wording. Structure finds most history without it; these settle the cases that have too little structure.

const anyOf = (list: string): string =>
  `(?:${list
    .trim()
    .split(/\s*,\s*/)
    .join("|")})`;

/** "wrote", as a pattern's source. */
export const WROTE = anyOf(`
  wrote, writes, schrieb, schreibt, a écrit, escribió, escribio, escreveu, ha scritto, ha escrit, va escriure, schreef,
  geschreven, geschrieben, skrev, skreiv, skrifaði, kirjoitti, kirjutas, napisał\\(a\\), napisała?, pisze, napsal\\(a\\),
  napsala?, napísal\\(a\\), napisao, írta, a scris, yazdı, rašė, rakstīja, έγραψε, написал\\(а\\), написала?, написав,
  написа, пишет, пише, đã viết, menulis, כתב, كتب, نوشت, लिखा, เขียนว่า, 写道, 寫道, 编写, 書きました, のメッセージ, のメール, 작성`);

/** The word before the date in "On 5 January … wrote:". */
export const ON = anyOf("On, Am, Le, El, Il, Op, Em, Den, På, Dne, Dnia, W dniu, Vào, Pada");

const MESSAGE = anyOf(`
  message, e?-?mail, nachricht, mensaje, mensagem, messaggio, missatge, bericht, besked, meddelelse, meddelande, melding,
  viesti, wiadomoś[ćc]i?, zpráva, správa, üzenet, mesaj, ileti, pesan, μήνυμα, сообщени[ея], письмо, повідомлення,
  邮件, 郵件, メッセージ, メール, 메시지, 메일, הודעה, رسالة`);

const EARLIER = anyOf(`
  origin, forward, reply, previous, ursprüng, weitergeleit, transféré, réexpédié, reenviad, encaminhad, inoltrat,
  oorspronk, doorgestuurd, oprindelig, opprinnelig, ursprung, videresend, vidarebefordr, alkuperäi, välitet, oryginaln,
  przekazan, původní, pôvodná, přeposlan, eredeti, továbbít, orijinal, özgün, iletilen, asli, αρχικ, исходн, пересыла,
  переадрес, переслан, оригінал, 原始, 原, 转发, 轉寄, 元の, オリジナル, 転送, 원본, 전달, מקורית, أصلية`);

const MESSAGE_WORD = new RegExp(MESSAGE, "iu");
const WHOLE_MESSAGE_WORD = new RegExp(`(?:^| )${MESSAGE}(?: |$)`, "iu");
const EARLIER_WORD = new RegExp(EARLIER, "iu");

/** "Original Message", "Mensaje reenviado". */
export const namesEarlierMail = (text: string): boolean =>
  /^(?:original|forwarded by .*)$/i.test(text) || (MESSAGE_WORD.test(text) && EARLIER_WORD.test(text));

/** The same by whole words, for a line with no frame: a name such as Asli Ismail holds both halves. */
export const plainlyNamesEarlierMail = (text: string): boolean =>
  WHOLE_MESSAGE_WORD.test(text) && EARLIER_WORD.test(text);

export const FORWARD_BEGINS = new RegExp(
  `^${anyOf(`
    begin forwarded message, anfang der weitergeleiteten (?:nachricht|e.mail), début du message (?:réexpédié|transféré),
    inicio del mensaje reenviado, inizio messaggio inoltrato, início da mensagem (?:encaminhada|reencaminhada),
    begin doorgestuurd bericht, start på videresendt besked, vidarebefordrat (?:mejl|brev), videresendt melding,
    początek przekazywanej wiadomości, начало переадресованного сообщения, 下面是被转发的邮件, 転送されたメッセージ`)} ?[:：]$`,
  "iu",
);

/** The line under which a help desk puts its history. Zendesk frames it alike in every language. */
export const REPLY_ABOVE = new RegExp(
  `^##-.*-##$|^[^\\p{L}]*(?:please )?${anyOf(`
    (?:(?:type|write|enter) (?:your )?)?(?:reply|response|respond|write) above this line(?: to .+)?,
    do not (?:write|reply|type|edit) below this line`)}[^\\p{L}]*$`,
  "iu",
);

export type Role = "from" | "date" | "to" | "subject";

const LABELS: Record<Role, string> = {
  from: `from, von, de, da, van, fra, från, frá, od, lähettäjä, feladó, kimden, de la, dari, từ, από, от, от кого, від,
    发件人, 寄件者, 寄件人, 差出人, 送信者, 보낸 사람, 보낸사람, מאת, من, จาก`,
  date: `sent, date, gesendet, datum, envoyé, envoyé le, enviado, enviado el, enviada, enviada em, enviadas, fecha, data,
    inviato, verzonden, sendt, dato, skickat, lähetetty, wysłano, odesláno, elküldve, tarih, отправлено, дата, надіслано,
    发送时间, 时间, 日期, 寄件日期, 送信日時, 日時, 日付, 보낸 날짜, 날짜, נשלח`,
  to: `to, cc, bcc, reply-to, an, à, a, pour, para, aan, til, till, kopia, kopie, do, komu, vastaanottaja, címzett, kime,
    кому, копия, 收件人, 收件者, 抄送, 宛先, 받는 사람, 받는사람, אל`,
  subject: `subject, betreff, objet, sujet, asunto, assunto, oggetto, onderwerp, emne, ämne, aihe, temat, předmět, tárgy,
    konu, thema, тема, 主题, 主旨, 件名, 제목, נושא`,
};

/** What each label of a quoted header stands for, by the label in lower case. */
export const ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries(LABELS).flatMap(([role, list]) => list.split(/,\s*/).map((label) => [label, role as Role] as const)),
);

const SENT = anyOf(`
  sent, get, gesendet, herunterladen, envoyé, obtenir, télécharge[rz], enviad[oa], obtener, obter, inviato, scarica,
  verzonden, verstuurd, downloaden, sendt, skickat, hent, hämta, lähetetty, wysłan[eo], odesláno, küldve, gönderildi,
  trimis, dikirim, gửi, отправлено, надіслано, στάλθηκε, נשלח, 发自, 获取, 傳送, 送信, 보냄`);

const APP = anyOf(`
  iphone, ipad, ipod, android, ios, outlook, blackberry, samsung, galaxy, huawei, xperia, pixel, windows, yahoo, aol,
  gmail, gmx, web\\.de, proton ?mail, mail\\.ru, k-9, thunderbird, spark, sparrow, airmail, typeapp, bluemail, superhuman,
  phone, mobile?, tablet, móvil, celular, téléphone, handy`);

/** The two halves of "Sent from my iPhone" and "Get Outlook for Android". */
export const APP_LINE = {
  english: /^\(?(?:sent (?:from|via|with|using)|get outlook for) /i,
  sent: new RegExp(`(?<![a-z])(?!sent|get)${SENT}(?![a-z])`, "iu"),
  app: new RegExp(APP, "iu"),
};
