bonus_marks:
  text: >-
    Öğretmen, kısa sınavdaki her nota {bonus} puan ekliyor; geçme notu {limit}. `bonus_marks(marks)` (ek puanlı notlar), yeni notlardan
    {which} dizilişlerini bozmadan bir listede döndürür. Bunu `append` ile değil, liste kurma kalıbıyla yapar.
  criteria:
    - Listeleri liste kurma kalıbıyla oluşturuyor, sonuç olarak bir liste döndürüyor.
    - Her nota {bonus} puan ekliyor.
    - Yeni notları {limit} ile karşılaştırıyor, yalnızca {which} alıyor.
  strings: {reach: geçme notuna eşit ya da ondan yüksek olanları, miss: hâlâ geçme notunun altında kalanları}
raffle_prize:
  text: >-
    `raffle_prize(ticket)` (piyango ödülü), bilet numarasına düşen ödülü döndürür. Numara {a} ile tam bölünüyorsa ödül {for_a} lira,
    {b} ile tam bölünüyorsa {for_b} liradır. İkisine de tam bölünen numara bunların yerine {for_both} lira kazanır; öteki numaralar için sonuç 0 olur.
  criteria:
    - Tam bölünmeyi `%` ve `== 0` ile sınıyor.
    - İkisine de bölünen numara, küçük ödüllerin kuralına takılmadan {for_both} lira kazanıyor.
    - Yalnızca birine bölünen numaraya doğru ödülü, ötekilere 0 döndürüyor.
size_word:
  text: >-
    `size_word(count)` (büyüklüğün adı), sayı {medium} değerinin altındaysa `"küçük"`, {medium} ve üstündeyse `"orta"`, {big} ve
    üstündeyse `"büyük"` döndürür. Hangi sorunun önce sorulduğuna dikkat et.
  strings: {big: büyük, medium: orta, small: küçük}
edge_cells:
  text: >-
    `edge_cells(cells)` (kenardaki hücreler), bir biçimin `(row, col)` hücrelerini boş olmayan bir liste olarak alır. Biçimin {side}
    hücreleri, dizilişlerini bozmadan bir listede döndürür. Bunu `append` ile değil, liste kurma kalıbıyla yapar.
  criteria:
    - Satır ya da sütun numaralarını liste kurma kalıbıyla topluyor.
    - Biçimin {side} hücrelerin ortak numarasını `min` ya da `max` ile buluyor.
    - Hücreleri kalıbın sonundaki `if` ile eliyor, kalanların listesini döndürüyor.
  strings: {top: en üst satırındaki, bottom: en alt satırındaki, left: en sol sütunundaki, right: en sağ sütunundaki}
repeats_in:
  text: "`repeats_in` (tekrarlar), bir sözcüğü en sık geçen harfinin kaç kez geçtiğine göre sınıflandırır."
  mistake: "`len`, aynı olsun olmasın bütün harfleri sayar. En sık geçen harfin kaç kez geçtiğini `max` verir."
  exit: "`repeats_in` içinde `>= 2` koşulu `>= 3` koşulundan önce sorulursa `\"araba\"` için sonuç ne olur? Neden?"
  exit_answer: '`"ikili"` olur. Sözcük iki kurala da uyar, ama ilk `return` fonksiyonu bitirir.'
  strings:
    triple: üçlü
    double: ikili
    single: tekli
    two_alike: saat
    three_alike: araba
    none_alike: gül
    short: su
