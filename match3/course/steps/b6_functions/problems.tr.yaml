quiz_result:
  text: >-
    `quiz_result(answers)` (yarışma sonucu), her doğru cevap için `+`, her yanlış cevap için `-` içeren bir karakter dizisi alır. Yarışmacı
    {start} puanla başlar; her doğruda {gain} puan kazanır, her yanlışta {loss} puan kaybeder. Fonksiyon en sondaki puanı döndürür.
  criteria:
    - Fonksiyonu `def` ile tanımlıyor; cevapları `input` ile değil, parametreden alıyor.
    - "{start} puandan başlıyor; her `+` için {gain} ekliyor, her `-` için {loss} çıkarıyor."
    - Bütün cevapları hesaba kattıktan sonra sonucu `return` ile döndürüyor.
short_label:
  text: >-
    Önce değeri {limit} olan `LIMIT` (sınır) sabiti, altında da bu sabiti kullanan `short_label(name)` (kısa etiket) fonksiyonu tanımlanır.
    Fonksiyon, en çok `LIMIT` harfli bir adı olduğu gibi döndürür. Ad daha uzunsa {end} `LIMIT` harfini alır, {side} bir `*` koyup döndürür.
  criteria:
    - "`LIMIT` sabitini fonksiyonun dışında tanımlıyor, içeride adıyla kullanıyor."
    - En çok {limit} harfli bir adı değiştirmeden döndürüyor.
    - Daha uzun bir adın {end} {limit} harfini, {side} `*` koyarak döndürüyor.
  strings: {first: ilk, last: son, after: arkasına, before: önüne}
change_due:
  text: >-
    Bir kalem {price} lira. `cost(count)` (tutar), `count` tane kalemin fiyatını döndürür. `change_due(paid, count)` (para üstü) bu
    fonksiyonu çağırır ve `paid` lira veren müşterinin alacağı para üstünü döndürür.
pad_row:
  text: >-
    `pad_row(gems)` (satırı tamamla), en çok {width} mücevherlik bir karakter dizisi alır. Satırın uzunluğu {width} olana kadar {side}
    `{gem}` mücevheri ekler ve yeni satırı döndürür.
  criteria:
    - Fonksiyonu `def` ile tanımlıyor; satırı `input` ile değil, parametreden alıyor.
    - Satırın {side} tam eksik olduğu kadar `{gem}` ekliyor.
    - Yeni satırı yazdırmıyor, `return` ile döndürüyor.
  strings: {right: sağına, left: soluna}
triple_it:
  text: "`triple_it` (üçe katla), bir sayının üç katını döndürür."
  mistake: "`print` sayıyı yalnızca ekranda gösterir. Çağrı bir değer döndürmediği için toplama yapılamaz."
  exit: "`x = triple_it(5)` çalıştıktan sonra önce `print(x)`, sonra `print(result)` yazıyorsun. Her birinde ne olur? Neden?"
  exit_answer: Önce 15 yazılır, sonra `NameError` çıkar. `result` yereldir; `return` ile dışarıya yalnızca değeri çıkar.
