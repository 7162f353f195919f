lighten:
  text: >-
    `bag` listesinde bir çantadaki eşyaların ağırlıkları var. `lighten(bag)` (hafiflet), toplam ağırlık {limit} kilodan fazla olduğu
    sürece listenin {end} elemanını çıkarır. Sonunda listeyi döndürür.
  criteria:
    - Toplam {limit} kilodan fazla olduğu sürece devam ediyor.
    - Her turda listenin {end} elemanını çıkarıyor.
    - Toplamı her turda güncelliyor, listeyi döngüden sonra döndürüyor.
  strings: {first: ilk, last: son}
hoop_score:
  text: >-
    Bir atış yarışmasının ilk etabında her basket {first} puan değerindedir; bu değer her yeni etapta {gap} puan {way}.
    `hoop_score(rounds)` (basket puanı), etaplarda atılan basket sayılarını bir liste olarak alır ve toplam puanı döndürür.
  criteria:
    - Her etabın basket sayısını, bir basketin o etaptaki değeriyle çarpıyor.
    - Bir basketin değeri başta {first} puandır, her etaptan sonra {gap} puan {way}.
    - Etapların puanlarını sıfırdan başlayarak topluyor, toplamı döngüden sonra döndürüyor.
  strings: {more: artar, less: azalır}
grow_row:
  text: "`grow_row(row)` (satırı uzat), satırda {size} mücevher olana kadar sona {gem} numaralı mücevheri ekler ve satırı döndürür."
peel_ends:
  text: >-
    `peel_ends(row)` (uçları soy), satırda en az iki mücevher kaldığı ve iki uçtakiler aynı olduğu sürece bu ikisini çıkarır. İlk çift
    {prize}, ikincisi {double}, üçüncüsü {triple} puan kazandırır; böyle sürer. Fonksiyon toplam puanı döndürür.
  criteria:
    - En az iki mücevher kaldığı ve uçtakiler aynı olduğu sürece devam ediyor.
    - Her turda iki uçtaki mücevheri de çıkarıyor.
    - Her çifte bir öncekinden {prize} puan fazla veriyor, toplamı döndürüyor.
drop_zeros:
  text: "`drop_zeros` (sıfırları at), pozitif bir sayının sonundaki sıfırları atar: son rakama bak, sıfırsa at, yeniden bak."
  mistake: "`last` kendiliğinden güncellenmez. Döngü her turda yeniden bakmazsa `last` hep 0 kalır, döngü de hiç bitmez."
  exit: Bir zincirleme üç dalga sürüyor. `settle` kaç kez eşleşme aramak zorundadır? Neden?
  exit_answer: Dört. Döngüden önce bir kez, her dalgadan sonra da birer kez arar; son aramada eşleşme çıkmayınca döngü biter.
