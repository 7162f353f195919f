half_team:
  text: >-
    `half_team(shirts)` (yarım takım), çift sayıda forma numarası içeren bir liste alır. Listenin {half} yarısı takımdır; bütün listenin {end}
    numarası da kalecidir (`keeper`). Fonksiyon kaleciyi takımın {side} ekler ve hepsini tek bir liste olarak döndürür.
  criteria:
    - Listenin ortasını `len` ve `//` ile buluyor, {half} yarıyı dilimle alıyor.
    - Listenin {end} elemanını indeksle seçiyor.
    - Kaleciyi tek elemanlı bir liste olarak takımın {side} ekliyor, sonucu döndürüyor.
  strings: {first: ilk, second: ikinci, last: son, front: başına, back: sonuna}
running_plan:
  text: >-
    `running_plan(km, times)` (koşu planı), bir sporcunun gün gün kaç kilometre koşacağını liste olarak döndürür. Bir bölümde {days} gün üst üste
    `km` kilometre koşulur; bu günlerden {rest} bir gün dinlenilir (0). Bölüm `times` kez tekrarlanır, en sona da {race} kilometrelik yarış günü eklenir.
  criteria:
    - "Bölümü liste olarak kuruyor: {days} tane `km`, onlardan {rest} bir 0."
    - Bölümün tamamını `times` kez tekrarlıyor.
    - En sona `[{race}]` listesini ekliyor, sonucu döndürüyor.
  strings: {after: sonra, before: önce}
first_two:
  text: "`first_two` (ilk ikisi), bir satırın ilk iki mücevherini liste olarak döndürür."
lone_gem:
  text: >-
    `lone_gem(left, right)` (yalnız mücevher), bir satırı liste olarak döndürür. Satırda {gem} numaralı mücevherden bir tane vardır. Onun solunda
    `left` tane, sağında `right` tane {other} numaralı mücevher bulunur.
  criteria:
    - "`[{other}]` listesini sol taraf için `left`, sağ taraf için `right` kez tekrarlıyor."
    - Parçaları `+` ile birleştiriyor, araya `[{gem}]` koyuyor.
    - İç içe olmayan tek bir liste döndürüyor.
echo_row:
  text: "`echo_row` (yankı), `a` ve `b` mücevherlerinin iki kez tekrarlandığı bir satır döndürür."
  mistake: Köşeli parantez olmayınca liste de olmaz. `+` ve `*` yalnızca sayıları toplar ve çarpar.
  exit: "`[2] * 3` ve `[2 * 3]` ne verir? Sonuçlar neden farklıdır?"
  exit_answer: "`[2, 2, 2]` ve `[6]`. İlkinde `*` listeyi tekrarlar, ikincisinde iki sayıyı çarpar."
