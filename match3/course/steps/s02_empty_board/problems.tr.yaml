add_pens:
  text: >-
    `shelves` tablosunun her satırı bir raftır; raftaki iki kutuda kaçar kalem olduğunu gösterir. `add_pens(shelves)` (kalem ekle),
    her rafın {box} kutusuna bakar: kalem sayısı {limit} değerinden küçükse o kutuya {more} kalem ekler. Tablonun son hâlini döndürür.
  criteria:
    - Bütün satırları dolaşıp her satırın {box} hücresini okuyor.
    - Yalnızca {limit} değerinden küçük olanlara {more} ekliyor.
    - Yeni sayıyı tabloya yazıyor, tabloyu döngüden sonra döndürüyor.
  strings: {first: birinci, second: ikinci}
training_plan:
  text: >-
    Bir yüzücü ilk gün {first} havuz boyu yüzüyor; sonraki her gün, bir önceki günden {step} boy {change} yüzüyor.
    `training_plan(days)` (antrenman planı), ilk `days` günde kaçar boy yüzdüğünü bir liste olarak döndürür.
  criteria:
    - Döngüden önce boş bir liste oluşturuyor, listeyi döngüden sonra döndürüyor.
    - Döngü `days` tur dönüyor, her turda listeye bir sayı ekleniyor.
    - İlk sayı {first}; sonraki her sayı bir öncekinden {step} {change}.
  strings: {more: daha fazla, fewer: daha az}
bookends:
  text: >-
    `bookends(count)` (iki uç), başında {first}, sonunda {last} numaralı mücevher olan bir satır döndürür. Arada 0, 1, 2 diye giden
    `count` tane mücevher vardır.
score_sheet:
  text: >-
    `score_sheet(names)` (puan çizelgesi), `names` listesindeki her oyuncuya bir satır ayrılmış bir tablo döndürür. Her satır üç
    elemanlı bir listedir: oyuncunun adı, can sayısı ({lives}) ve puanı ({points}).
  criteria:
    - Boş bir listeyle başlayıp adları dolaşıyor.
    - Her ad için üç elemanlı yeni bir liste oluşturuyor.
    - Her satırı tek eleman olarak ekliyor, tabloyu döngüden sonra döndürüyor.
take_seat:
  text: "`take_seat` (koltuğa otur), boş koltuklardan (0) ikişerli iki satır oluşturur ve bir koltuğu dolu (1) yapar."
  mistake: "`* 2` satırı kopyalamaz. İki satır da aynı listedir; bu yüzden değişiklik ikisinde de görünür."
  exit: "`row = [0, 0]`, `board = [row, row]` ve `board[0][1] = 5` çalıştıktan sonra `board[1]` ne olur? Neden?"
  exit_answer: "`[0, 5]`. Ortada tek bir satır listesi var; tahtaya iki kez konmuş."
