import { type LanguageDefinition, list } from './language.js';

// Chinese, Japanese and Thai have no stemmer: the segmenter already splits off most endings.

export function chinese(): LanguageDefinition {
  return {
    code: 'zh',
    stopwords: list(`
      的 了 在 是 和 与 與 及 或 也 都 就 而 但 但是 并 並 把 被 对 對 从 從 到 为 為 以 于 於 将 將 已 已经
      这 這 那 这个 这些 那个 其 之 我 你 他 她 它 我们 你们 他们 有 没有 不 很 还 還 又 等 着 著 过 過 吗 呢
      吧 啊 个 個 一个 因为 所以 如果 可以 会 會 要 说 說`),
  };
}

export function japanese(): LanguageDefinition {
  return {
    code: 'ja',
    stopwords: list(`
      の に は を た が で て と し れ さ も な か へ や ば だ う い ある いる する した して なる ない から
      まで より など こと もの ため よう この その あの これ それ あれ です ます ました でした という また
      しかし そして では でも には ま`),
  };
}

export function thai(): LanguageDefinition {
  return {
    code: 'th',
    stopwords: list(`
      ที่ และ ใน ของ เป็น ได้ ให้ มี ไม่ จะ ว่า การ ความ กับ แต่ หรือ ก็ นี้ นั้น จาก โดย ไป มา แล้ว อยู่ ซึ่ง เพื่อ
      เมื่อ ถึง ยัง ต้อง คือ ด้วย เขา เรา ฉัน ผม ครับ ค่ะ ๆ`),
  };
}
