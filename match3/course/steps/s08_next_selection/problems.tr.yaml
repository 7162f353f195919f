first_offer:
  text: >-
    Bir top için pazarlık ediyorsun; {bound} {limit} lira olan bir teklifi kabul edeceksin. `first_offer(offers)` (ilk teklif),
    listedeki tekliflerden kabul edeceğin ilkini döndürür. Böyle bir teklif yoksa `None` döndürür.
  criteria:
    - Teklifleri dolaşıyor, {bound} {limit} lira olup olmadıklarını sınıyor.
    - Uygun olan ilk teklifi bulur bulmaz döndürüyor.
    - "`None` sonucunu ancak bütün tekliflere baktıktan sonra veriyor."
  strings: {least: en az, most: en çok}
dice_bonus:
  text: >-
    Bir zar oyununda {rule} her atış {bonus} puan kazandırır. {first} `dice_bonus(throws)` (zar puanı), listedeki atışların toplam
    kaç puan kazandırdığını döndürür.
  criteria:
    - Her atışı bir önceki atışla karşılaştırıyor.
    - İlk atışı kurala uygun değerlendiriyor.
    - Kazandıran her atış için {bonus} puan ekliyor, toplamı döngüden sonra döndürüyor.
  strings:
    same: bir öncekiyle aynı gelen
    other: bir öncekinden farklı gelen
    first_same: İlk atış puan kazandırmaz.
    first_other: İlk atış her zaman kazandırır.
sweets_each:
  text: >-
    Şekerlerin {kept} tanesini kendine ayırıp kalanını çocuklara eşit dağıtıyorsun. `sweets_each(sweets, children)` (kişi başı şeker),
    bir çocuğa kaç tam şeker düştüğünü döndürür. Çocuk sayısı 0 ise sonuç `None` olur.
next_bid:
  text: >-
    Bir açık artırmada `highest` önde olan tekliftir; henüz teklif yoksa değeri `None` olur. İlk teklif her zaman öne geçer.
    Sonrakilerin öne geçmesi için öndekinden en az {rise} lira fazla olması gerekir. `next_bid(highest, bid)` (sonraki teklif),
    yeni gelen `bid` teklifinden sonra önde olan teklifi döndürür.
  criteria:
    - İşlem yapmadan önce `None` olup olmadığına bakıyor; öyleyse `bid` değerini döndürüyor.
    - Yeni teklif en az {rise} lira fazlaysa onu döndürüyor.
    - Öteki durumlarda `highest` değerini döndürüyor.
next_ticket:
  text: "`next_ticket` (sonraki fiş), kuyruğa girenlere 1'den başlayarak numara verir. `last` son verilen numaradır; henüz fiş alan yoksa `None` olur."
  mistake: Parametreye değer atamak, o değeri döndürmek değildir. Hiçbir `return` çalışmazsa fonksiyon `None` verir.
  exit: Hiçbir şey seçili değilken oyuncu `(0, 0)` hücresine üç kez tıklıyor. Her tıklamadan sonra ne seçilidir? "Seçim yok" demek için neden `(0, 0)` kullanamayız?
  exit_answer: "`(0, 0)`, `None`, `(0, 0)`. O gerçek bir hücredir; oyun onun seçili olmasıyla seçim olmamasını ayırt edemezdi."
