saw_planks:
  text: >-
    `saw_planks(planks)` (çıtaları kes), çıta uzunluklarının listesi boşalana kadar her turda listenin {end} elemanını çıkarır. Çıta {limit} birimden
    uzunsa ikiye böler (`// 2`) ve iki parçayı da listenin sonuna ekler. Değilse uzunluğunu ayrı bir satıra yazdırır.
  criteria:
    - Liste boşalana kadar her turda {end} elemanı çıkarıyor.
    - "{limit} birimden uzun çıtanın parçalarını iki ayrı eleman olarak ekliyor."
    - Yalnızca kesilmeyen çıtaları yazdırıyor.
  strings: {first: ilk, last: son}
tile_score:
  text: >-
    Bir kelime oyununda bazı harflerin puanı `values` sözlüğünde yazıyor. Sözlükte olmayan her harf {points} puan {does}.
    `tile_score(values, word)` (harf puanı), kelimenin toplam puanını döndürür.
  criteria:
    - Toplamı 0'dan başlatıp harfleri dolaşıyor, sonucu döngüden sonra döndürüyor.
    - Harfin puanını, sözlükte olduğundan emin olduktan sonra okuyup ekliyor.
    - Sözlükte olmayan her harf {points} puan {does}.
  strings: {earns: kazandırıyor, costs: kaybettiriyor}
ball_game:
  text: >-
    Kimin kime pas verdiği `passes` sözlüğünde yazıyor. Oyunu `first` başlatır; top birine ikinci kez gelince oyun biter.
    `ball_game(passes, first)` (top oyunu), topa kaç oyuncunun dokunduğunu döndürür.
frog_stones:
  text: >-
    Deredeki ilk taşın numarası 0, sonuncununki `last`. İlk taştaki kurbağa her sıçrayışta {short} ya da {long} taş ileri gidiyor.
    `frog_stones(last)` (kurbağanın taşları), kurbağanın basabileceği bütün taşların kümesini döndürür.
  criteria:
    - 0 numaralı taştan başlıyor, onu da sonuca katıyor.
    - Ulaşılan her taştan iki sıçrayışı da ({short} ve {long}) deniyor.
    - Son taşın ötesine geçmiyor, bir küme döndürüyor.
set_off:
  text: "Hangi mücevherin hangilerini vurduğu `hits` sözlüğünde yazıyor. `set_off` (patlat), bekleyenleri patlatır ve bütün patlayanları döndürür."
  mistake: Mücevherin daha önce patlayıp patlamadığı sorulmuyor. 1 ile 2 birbirini durmadan listeye ekler.
  exit: "Sözlük `{1: [2, 3], 2: [3], 3: [1]}` olsun, listede yalnızca 1 beklesin. Döngü kaç tur döner? Neden biter?"
  exit_answer: Beş. 1 ve 3 ikişer kez gelir, ama `seen` kümesindeki bir mücevher listeye bir şey eklemez.
