second_card:
  text: >-
    Program iki kartın üstündeki sayıları tek tek sorar. Toplamları {limit} değerinden {wrong} olduğu sürece ikinci kartı yeniden
    sorar; birinci kart değişmez. En sonda `Toplam:` yazıp yanına iki kartın toplamını yazdırır.
  criteria:
    - Döngüden önce iki tam sayı okuyor.
    - Toplam {limit} değerinden {wrong} olduğu sürece tekrarlıyor.
    - Yalnızca ikinci kartı yeniden okuyor; toplamı döngüden sonra bir kez yazdırıyor.
  strings: {first: "Birinci kart?", second: "İkinci kart?", again: "Yeni kart?", total: "Toplam:", above: büyük, below: küçük}
catch_up:
  text: >-
    Ada'nın `ada`, Mert'in `mert` lirası var. Ada'nın parası Mert'inkinden az olduğu sürece her hafta Ada {fast}, Mert {slow} lira daha
    biriktiriyor. `catch_up(ada, mert)` (yetiş), sonunda Ada'nın kaç lirası olduğunu döndürür.
  criteria:
    - Ada'nın parası az olduğu sürece tekrarlıyor; Ada yetişince de öne geçince de duruyor.
    - Her turda Ada'nın parasına {fast}, Mert'inkine {slow} ekliyor.
    - Ada'nın parasını döngüden sonra döndürüyor.
wait_for_gem:
  text: Çekilen mücevherleri kullanıcı giriyor. Program {gem} numaralı mücevher gelene kadar sorar, sonra kaç çekiliş yapıldığını yazdırır.
  strings: {draw: "Çekilen:", again: "Yeniden:"}
all_different:
  text: >-
    `all_different(draws)` (hepsi farklı), `draws` listesindeki mücevherleri baştan başlayarak alır; daha önce aldıklarını atlar.
    Elinde {size} mücevher olunca bunları bir liste olarak döndürür. `draws` listesinde her zaman yeterince mücevher vardır.
  criteria:
    - Listede birer birer ilerliyor; bir mücevheri atlayınca da ilerlemeyi sürdürüyor.
    - Mücevheri yalnızca yeni listede yoksa ekliyor.
    - "{size} mücevher olunca duruyor ve listeyi döndürüyor."
skip_zeros:
  text: "`skip_zeros` (sıfırları atla), çekilen sayılar arasından 0 olmayan ilk sayıyı döndürür."
  mistake: "`if` yalnızca bir kez sorar. İkinci sayıya bakılmaz; oysa o da 0 olabilir."
  exit: "`while gem != 5:` diye başlayan bir döngü her turda `gem = rng.randrange(5)` ile sayı çekiyor. Başta `gem` 0. Döngü ne zaman biter? Neden?"
  exit_answer: Hiç bitmez. `randrange(5)` en çok 4 verir; bu yüzden koşul hep doğru kalır.
