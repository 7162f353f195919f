letter_train:
  text: >-
    Üç harflik bir tren (`train`) başlangıçta `{start}` biçimindedir. Program tekrar tekrar bir harf ister ve onu küçük harfe çevirir. `{stop}` oyunu
    bitirir. Başka bir harf girilirse trenin {joins} ucuna eklenir, {leaves} uçtaki harf de düşer. Program en sonda `Tren:` yazısını ve
    yanına üç harfi yazdırır.
  criteria:
    - Tekrar tekrar harf soruyor; büyük ya da küçük `{stop}` girilince döngüden çıkıyor.
    - Harfi küçültüp {joins} uca ekliyor, {leaves} uçtakini atıyor ve sonucu değişkende saklıyor.
    - "`{start}` ile başlıyor; treni döngüden sonra, bir kez yazdırıyor."
  strings: {letter: "Harf:", train: "Tren:", right: sağ, left: sol}
secret_letters:
  text: >-
    `code` (şifre) karakter dizisinde bir mesaj gizli: mesajın harfleri, `{mark}` işaretlerinin hemen {side} duruyor. `secret_letters(code)`
    (gizli harfler), bu harfleri soldan sağa birleştirip döndürür. Bir işaretin {side} hiçbir şey yoksa o işaret atlanır.
  criteria:
    - Karakter dizisini dolaşıp bütün `{mark}` işaretlerini buluyor.
    - İşaretin hemen {side} duran harfi alıyor; karakter dizisinin dışına taşmıyor.
    - Harfleri bir karakter dizisinde biriktiriyor, sonucu döngüden sonra döndürüyor.
  strings: {after: sağında, before: solunda}
drawn_gem:
  text: >-
    `drawn_gem(number)` (çekilen mücevher), `random.randint({low}, {high})` ile çekilmiş bir sayı alır ve `"{gems}"` harflerinden birini döndürür:
    gelebilecek en küçük sayı için ilk harfi, bir sonraki için ikinci harfi; böyle sürer.
sweep_the_row:
  text: >-
    Oyun `"{row}"` satırıyla başlar. Program bir mücevher harfi ister (büyük ya da küçük olabilir) ve o mücevherlerin hepsini satırdan siler.
    Satır boşalana kadar böyle sürer. En sonda yalnızca kaç cevap verildiğini yazdırır; örneğin `Hamle: 3`.
  criteria:
    - Satır boşalana kadar sormayı sürdürüyor.
    - Cevabı büyük harfe çeviriyor, o mücevherleri siliyor ve yeni satırı değişkende saklıyor.
    - Her cevabı sayıyor; sonucu döngüden sonra, bir kez yazdırıyor.
  strings: {gem: "Mücevher:", moves: "Hamle:"}
cut_gem:
  text: "`cut_gem` (mücevheri çıkar), `place` indeksindeki mücevheri çıkarıp satırın kalanını döndürür."
  mistake: Başlangıç indeksi dilime dahildir; mücevher `right` içinde kalır. Bu bir mantık hatasıdır, Python mesaj vermez.
  exit: '`cut_gem("ABCD", 1)` yanlışlıkla `"ABCD"` döndürüyor, hata mesajı da yok. Bu ne tür bir hatadır? Yerini bulmak için neyi yazdırırsın?'
  exit_answer: Mantık hatası. `left` ile `right` yazdırılır, B harfinin hangisinde kaldığına bakılır.
