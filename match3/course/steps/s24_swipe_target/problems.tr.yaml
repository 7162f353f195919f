agreed_mark:
  text: >-
    Bir kompozisyona iki öğretmen ayrı ayrı not veriyor; notlardan herhangi biri daha yüksek olabilir. `agreed_mark(first, second)`
    (ortak not), notların farkı {near} puandan azsa {which} notu döndürür. Fark en az {near}, en çok {far} puansa notların ortalamasını
    aşağı yuvarlayıp döndürür. Fark daha da büyükse `None` döndürür.
  criteria:
    - Farkı, negatif çıkmayacak biçimde hesaplıyor.
    - Fark tam {near} ya da tam {far} olduğunda tarife uyuyor.
    - Duruma göre {which} notu, `//` ile bulduğu ortalamayı ya da `None` döndürüyor.
  strings: {max: yüksek, min: düşük}
drag_between:
  text: >-
    Ekrandaki ders programında her hücrenin eni {width}, boyu {height} piksel. Bir ders `start` hücresinden `end` hücresine sürükleniyor;
    ikisi de `(row, col)` biçiminde birer demet. `drag_between(start, end)` (sürükleme miktarı), dersin kaç piksel yer değiştirdiğini
    `(dx, dy)` olarak döndürür. Sağa ve aşağı gidişler pozitiftir.
  criteria:
    - İki demetten de önce satırı, sonra sütunu alıyor.
    - Bitişten başlangıcı çıkarıyor; sola ve yukarı gidişler negatif çıkıyor.
    - Sütun farkını {width} ile çarpıp `dx`, satır farkını {height} ile çarpıp `dy` değerini buluyor; `(dx, dy)` döndürüyor.
stars_won:
  text: >-
    `stars_won(score)` (kazanılan yıldızlar) için tarif şöyle: “En az {one} puan bir yıldız, en az {two} puan iki yıldız kazandırır.
    Daha az puana yıldız verilmez.”
page_after:
  text: >-
    `page_after(page, dx, dy)` (kaydırınca açılan sayfa), e-kitapta kaydırmadan sonraki sayfa numarasını döndürür. Parmak yatayda
    {least} pikselden az gittiyse ya da dikeyde yataydakinden çok gittiyse sayfa değişmez. Öteki durumlarda sola kaydırma (`dx` negatif)
    sonraki, sağa kaydırma önceki sayfayı açar; ama sayfa numarası 1'in altına inmez.
  criteria:
    - Uzunlukları işaretsiz karşılaştırıyor; tam {least} pikselde ve eşitlikte sayfayı çeviriyor.
    - "`dx` negatifse 1 ekliyor, pozitifse 1 çıkarıyor."
    - Sayfa numarasını 1'in altına indirmiyor.
scroll_way:
  text: "`scroll_way` (kaydırma yönü), parmağın yukarı mı aşağı mı gittiğini söyler. 10 pikselden kısa hareketler sayılmaz."
  mistake: Bütün negatif sayılar 10'dan küçüktür; yukarı doğru uzun bir kaydırma bile kısa sayılır. Uzunluğun işareti olmaz.
  exit: Tarifte “12 yaşından küçükler ücretsiz biner” deniyor. `age < 12` ile `age <= 12` koşullarını ayırt etmek için hangi yaşı denersin? Neden?
  exit_answer: Sınır durumu olan 12'yi. İki koşul yalnızca orada farklı sonuç verir; 12 yaşındaki çocuk ücret ödemelidir.
  strings: {stay: dur, down: aşağı, up: yukarı}
