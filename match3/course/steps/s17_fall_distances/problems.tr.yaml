money_left:
  text: >-
    Cebinde {money} lirayla alışverişe çıkıyorsun. `money_left(prices)` (kalan para), fiyat listesini baştan sona dolaşır. Bir ürünün
    fiyatı o anki {rule} onu alırsın; yoksa almadan geçersin. Fonksiyon en sonda kalan parayı döndürür.
  criteria:
    - Parayı döngüden önce {money} olarak başlatıyor.
    - Her fiyatı kalan parayla karşılaştırıyor; ikisi eşitken de kurala uyuyor.
    - Alınan ürünün fiyatını paradan düşüyor, kalanı döngüden sonra döndürüyor.
  strings: {at_most: parana eşit ya da ondan azsa, less: parandan azsa}
off_target:
  text: >-
    `table` tablosunun her satırında bir yüzücünün gün gün kaç havuz boyu yüzdüğü yazılı. Günlük hedef {target} boy. `off_target(table)`
    (hedeften fark), aynı boyutta yeni bir tablo döndürür; bu tabloda her sayının hedeften kaç {side} olduğu yazar. `table` değişmez.
  criteria:
    - Bütün sayıları dolaşıp her birinin hedeften kaç {side} olduğunu hesaplıyor.
    - Her satırın cevapları için yeni bir liste oluşturuyor.
    - Satırları yeni bir tabloda döndürüyor, `table` tablosunu değiştirmiyor.
  strings: {over: fazla, under: eksik}
gems_per_row:
  text: "`gems_per_row(board)` (satır başına mücevher), {gem} numaralı mücevherden her satırda kaç tane olduğunu bir liste olarak döndürür."
weight_above:
  text: >-
    `column` listesinde bir sütunun hücreleri yukarıdan aşağıya yazılı; -1 boşluk demek. Her mücevher {grams} gram. `weight_above(column)`
    (üstteki ağırlık), yeni bir liste döndürür: her mücevher için üstündeki mücevherlerin toplam ağırlığı, her boşluk için 0. Sütun değişmez.
  criteria:
    - Biriktiriciyi sıfırdan başlatıyor; her mücevherde {grams} ekliyor, boşlukta eklemiyor.
    - Bir mücevherin cevabını, onun ağırlığını eklemeden önce yazıyor.
    - Her hücre için bir cevap içeren yeni bir liste döndürüyor; boşluklara 0 yazıyor.
move_up:
  text: "`move_up` (öne geç), her öğrencinin kaç sandalye öne geçebileceğini yazdırır. Ön taraf soldadır; noktalar boş sandalyedir."
  mistake: "`= 1` yazılınca daha önce sayılan boşluklar unutulur. Biriktirici `+=` ile büyür."
  exit: Arkadaşın `fall_distances` fonksiyonunda boşluk sayısını yalnızca bir kez, iki döngüden de önce sıfırlamış. Ne ters gider? Neden?
  exit_answer: Bir sütunun boşlukları sonrakine taşınır, mesafeler fazla çıkar. Sayım her sütunda sıfırdan başlamalı.
