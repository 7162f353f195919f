pick_taxi:
  text: >-
    Her taksi bir `(start, rate)` demetidir. Açılış ücreti (`start`) ilk {free} kilometreyi karşılar; sonraki her kilometre için `rate` ödenir.
    `pick_taxi(taxis, km)` (taksi seç), `km` kilometrelik yol için {which} taksinin demetini döndürür; ücreti bir iç fonksiyonla hesaplar.
    Liste hiçbir zaman boş değildir, yol da {free} kilometreden uzundur.
  criteria:
    - Tek bir taksi alan ve dıştaki `km` parametresini kullanan bir iç fonksiyon tanımlıyor.
    - İç fonksiyon ücreti doğru döndürüyor; ilk {free} kilometre için ayrıca ücret almıyor.
    - Bu ücrete göre {which} taksiyi seçip demetini döndürüyor.
  strings: {cheapest: en ucuz, dearest: en pahalı}
by_form:
  text: >-
    Bir takımın formu, her maç için bir harf içeren bir karakter dizisidir: `G` galibiyet ({win} puan), `B` beraberlik (1 puan), `M` mağlubiyet (0 puan).
    İki fonksiyon var. `form_points(form)` (form puanı), bu maçların toplam puanını döndürür. `by_form(forms)` (form durumuna göre) ise onu kullanarak listedeki {which} puanlı karakter
    dizisini, liste boşsa `None` döndürür.
  criteria:
    - "`form_points`, her galibiyete {win}, her beraberliğe 1 puan verip toplamı döndürüyor."
    - Liste boşsa seçim yapmadan `None` döndürüyor.
    - Puanı {which} olan formu seçiyor, karakter dizisinin kendisini döndürüyor.
  strings: {most: en yüksek, fewest: en düşük, W: G, D: B, L: M}
closest_guess:
  text: >-
    `closest_guess(guesses, secret)` (en yakın tahmin), `secret` sayısına en yakın tahmini döndürür; tahmin ondan büyük de küçük de olabilir.
    Hiç tahmin yoksa `None` döndürür.
pick_player:
  text: >-
    `scores` sözlüğü her oyuncunun puanlarını maç maç tutar. `pick_player(scores, names)` (oyuncu seç), `names` listesindekilerden ilk {games} maçta
    toplam {which} puan alanın adını, liste boşsa `None` döndürür. Toplamı bir iç fonksiyonla hesaplar.
  criteria:
    - İç fonksiyon bir ad alıyor, `scores` sözlüğünden o oyuncunun ilk {games} maçının puanlarını topluyor.
    - Liste boşsa seçim yapmadan `None` döndürüyor.
    - Bu ölçüte göre {which} puan alan oyuncuyu seçip adını döndürüyor.
  strings: {most: en çok, fewest: en az}
by_last_digit:
  text: "`by_last_digit` (son rakama göre), son rakamı en büyük olan sayıyı döndürür; eşitlik varsa ilkini seçer."
  mistake: Parantez koyunca `last_digit` hemen, üstelik sayı verilmeden çağrılır. Yalnızca adını yaz; onu her eleman için `max` çağırır.
  exit: "`max([[9], [1, 2, 3], [5, 5]], key=len)` ne verir? Sonuç neden `[9]` ya da 3 değildir?"
  exit_answer: "`[1, 2, 3]`. `max` uzunlukları karşılaştırır, ama elemanın kendisini verir."
