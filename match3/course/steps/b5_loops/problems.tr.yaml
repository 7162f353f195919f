speed_camera:
  text: >-
    Program beş arabanın hızını (`speed`) tam sayı olarak tek tek sorar. Hızı {limit} sınırının {side} olan arabaları sayar; tam sınırda
    gidenler sayılmaz. En sonda bulduğu sayıyı bir kez yazdırır; örneğin `Araba: 2`.
  criteria:
    - Döngüyle beş kez hız soruyor, her cevabı sayıya çeviriyor.
    - Sayacı döngüden önce sıfırlıyor, yalnızca hız {limit} sınırının {side} olduğunda bir artırıyor.
    - Sonucu döngüden sonra, bir kez yazdırıyor.
  strings: {speed: "Hız:", cars: "Araba:", above: üstünde, below: altında}
up_to_the_mark:
  text: >-
    Program bir metin (`text`) ister ve karakterlerini döngüyle tek tek biriktirir. İlk `{mark}` işaretinde döngüden çıkar; işaretin
    kendisi {kept}. İşaret yoksa metnin tamamı alınır. En sonda `Baş kısım:` yazısını ve yanına biriktirdiklerini yazdırır.
  criteria:
    - Metni okuyor, karakterlerini döngüyle dolaşıyor.
    - İlk `{mark}` işaretinde döngüden çıkıyor (işaretin kendisi {kept}).
    - Boş bir karakter dizisiyle başlayıp karakterleri ona ekliyor; sonucu döngüden sonra, bir kez yazdırıyor.
  strings: {text: "Metin:", start: "Baş kısım:", with_it: de alınır, without_it: alınmaz}
track_flags:
  text: >-
    Bir pistte her {gap} metrede bir bayrak var; başlangıçta yok. Program pistin uzunluğunu (`length`) sorar ve bayrakların kaçıncı
    metrelerde olduğunu yazdırır; tam bitişe denk gelen bayrak da buna dahildir. En sonda bir kez `Bitiş` yazar.
  strings: {length: "Uzunluk:", finish: Bitiş}
bouncing_ball:
  text: >-
    Program, seken bir topun yüksekliğini tam sayı olarak sorar. Yükseklik {least} ya da daha fazla olduğu sürece önce yüksekliği
    yazdırır, sonra onu {share} ile bölüp kalanı atar. En sonda `Durdu` yazar.
  criteria:
    - Bir tam sayı okuyor; sayı {least} ya da daha büyük olduğu sürece döngüyü sürdürüyor.
    - Her turda önce yüksekliği yazdırıyor, sonra `// {share}` ile küçültüyor.
    - Döngüden sonra bir kez `Durdu` yazdırıyor.
  strings: {height: "Yükseklik:", stopped: Durdu}
one_to_last:
  text: Program bir sayı (`last`, son) sorar ve 1'den o sayıya kadar olan sayıları toplar; son sayı da dahildir.
  mistake: Bitiş değeri aralığa dahil değildir. `range(1, last)` bir önceki sayıda durur, `last` hiç eklenmez.
  exit: "`total = 0` döngünün içine, bloğun en başına taşınıyor. 4 girilirse ekrana ne yazılır? Neden?"
  exit_answer: "4. Toplam her turda sıfırlandığı için geriye yalnızca son sayı kalır."
  strings: {last: "Son sayı:"}
