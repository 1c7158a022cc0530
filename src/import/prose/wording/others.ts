// Languages of which only the commonest headings and introductions are known.
import type { Wording } from "./wording.js";

export const dutch: Wording = {
  labels: {
    name: "naam",
    self: "identiteit, wie ik ben",
    mission: "missie, doel",
    values: "waarden",
    traits: "persoonlijkheid",
  },
  sections: { boundaries: "grenzen, beperkingen", banned: "nooit", rules: "regels", examples: "voorbeeld*" },
  patterns: {
    naming: "(jouw|je|mijn) naam is _, (je|ik) heet _",
    introduction: "(je bent|jij bent|ik ben) _",
    duty: "(jouw|je) (taak|doel) is (om |)_",
  },
  words: { never: "nooit", not: "geen", firstPerson: "ik, mijn", article: "een, het" },
};

export const polish: Wording = {
  labels: {
    name: "imię, nazwa",
    self: "tożsamość, kim jestem",
    mission: "misja, cel",
    values: "wartości",
    traits: "osobowość",
  },
  sections: {
    boundaries: "granice, ograniczenia",
    banned: "nigdy, zakaz*",
    rules: "zasady, bezpieczeństwo",
    examples: "przykład*",
  },
  patterns: {
    naming: "(nazywasz się|nazywam się|masz na imię|mam na imię) _",
    introduction: "(jesteś|jestem) _",
    duty: "(twoim|moim) (zadaniem|celem) jest _",
  },
  words: { never: "nigdy", firstPerson: "jestem, nazywam, mam", role: "asystent*, agentem, ekspert*" },
};

export const turkish: Wording = {
  labels: {
    name: "isim, İsim, adı, adım",
    self: "kimlik, ben kimim",
    mission: "misyon, amaç",
    values: "değerler",
    traits: "kişilik",
  },
  sections: {
    boundaries: "sınırlar*, kırmızı çizgiler",
    banned: "yasak*",
    rules: "kural*, güvenlik",
    examples: "örnek*",
  },
  patterns: { naming: "(senin adın|benim adım) _", introduction: "sen _'s(in|ın|un|ün)", duty: "görevin _" },
  words: { never: "asla", firstPerson: "benim", role: "asistan*" },
};

export const indonesian: Wording = {
  labels: {
    name: "nama",
    self: "identitas",
    mission: "misi, tujuan",
    values: "nilai, nilai-nilai",
    traits: "kepribadian",
  },
  sections: {
    boundaries: "batasan",
    banned: "larangan, dilarang",
    rules: "aturan, keamanan",
    examples: "contoh",
  },
  patterns: {
    naming: "(namamu|nama kamu|nama anda|nama saya) (adalah |)_",
    introduction: "(kamu|anda|saya|aku) adalah _",
    called: "bernama _",
    duty: "(tugasmu|tugas anda|tugas kamu) adalah _",
  },
  words: {
    never: "jangan, dilarang",
    firstPerson: "saya, aku, nama saya",
    role: "asisten",
    article: "seorang, sebuah",
  },
};

export const vietnamese: Wording = {
  labels: {
    name: "tên",
    self: "danh tính",
    mission: "sứ mệnh, mục tiêu",
    values: "giá trị",
    traits: "tính cách",
  },
  sections: {
    boundaries: "giới hạn, ranh giới",
    banned: "nghiêm cấm",
    rules: "quy tắc, nguyên tắc",
    examples: "ví dụ",
  },
  patterns: {
    naming: "tên (của |)(bạn|tôi) là _",
    introduction: "(bạn|tôi|em|mình) là _",
    duty: "nhiệm vụ của (bạn|tôi) là _",
  },
  words: {
    never: "không bao giờ, tuyệt đối không, không được",
    firstPerson: "tôi, tên tôi, tên của tôi",
    role: "trợ lý, chuyên gia",
    article: "một",
  },
};

export const thai: Wording = {
  labels: {
    name: "ชื่อ",
    alias: "ชื่อเล่น",
    self: "ตัวตน",
    mission: "ภารกิจ, เป้าหมาย, พันธกิจ",
    role: "หน้าที่, บทบาท",
    values: "ค่านิยม",
    traits: "บุคลิก, นิสัย",
  },
  sections: { boundaries: "ขอบเขต, ข้อจำกัด", banned: "ห้าม", rules: "กฎ, หลักการ", examples: "ตัวอย่าง" },
  patterns: { duty: "(งาน|หน้าที่|ภารกิจ)(หลัก|)ของ(คุณ|ฉัน|ผม)คือ ?_" },
  words: {
    modifier: "หลัก",
    never: "ห้าม",
    not: "อย่า, ไม่",
    harmless: "อย่าง, อย่าลืม, ไม่ใช่, ไม่ต้อง",
    stakes: "เปิดเผย, ความลับ",
  },
};
