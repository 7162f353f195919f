speaker_volume:
  text: >-
    `Speaker` (hoparlör) sınıfının nesneleri `Speaker(volume)` çağrısıyla üretilir; verilen sayı `volume` (ses düzeyi) özelliğinde
    saklanır. `press()` (düğmeye bas) metodu ses düzeyini {step} birim {turns}. Sonuç {limit} değerinin {past} ses düzeyi {limit} olur.
  criteria:
    - "`__init__`, `self` ile ses düzeyini alıyor; düzeyi `self.volume` özelliğinde saklıyor."
    - "`press` metodunun `self` parametresi var; her çağrıda `self.volume` doğru yönde {step} birim değişiyor."
    - Ses düzeyi {limit} sınırının ötesinde kalmıyor.
  strings: {up: artırır, down: azaltır, above: üstüne çıkarsa, below: altına inerse}
prize_for_lead:
  text: >-
    `Player` (oyuncu) sınıfının nesneleri `Player(score)` çağrısıyla üretilir; verilen sayı `score` (puan) özelliğinde saklanır.
    `prize(other)` (ödül) metoduna başka bir oyuncu verilir. Oyuncunun kendi puanı ötekininkinden {better} metot, aradaki
    farkın {rate} katını pozitif bir sayı olarak döndürür; değilse 0 döndürür.
  criteria:
    - "`__init__`, `self` ile puanı alıyor; puanı `self.score` özelliğinde saklıyor."
    - "`prize`, `self` ile `other` parametrelerini alıyor; iki puanı doğru yönde karşılaştırıyor."
    - Koşul sağlanınca pozitif farkın {rate} katını, sağlanmayınca 0 döndürüyor.
  strings: {higher: yüksekse, lower: düşükse}
forgetful_lamp:
  text: >-
    Yeni bir lambanın (`Lamp`) `light` (ışık) özelliği 0 olur. `switch_on()` (yak) bu değeri {full} yapar; her `dim()` (kıs)
    çağrısı ise {step} azaltır.
phone_battery:
  text: >-
    `Phone` (telefon) sınıfının her nesnesinde `charge` (şarj) özelliği başlangıçta 100 olur. `play(minutes)` (oyna), şarjı dakika
    başına {rate} azaltır. `is_low()` (azaldı mı), şarj {low} değerinin altındaysa `True`, değilse `False` döndürür.
  criteria:
    - "`__init__`, `self.charge` özelliğini 100 yapıyor."
    - "`play`, `self.charge` özelliğini `{rate} * minutes` kadar azaltıyor."
    - "`is_low` hiçbir şeyi değiştirmiyor; şarjın {low} değerinin altında olup olmadığını döndürüyor."
team_goals:
  text: "Yeni bir takımın (`Team`) gol sayısı (`goals`) 0 olur. Her `score()` (gol at) çağrısı o takıma bir gol ekler."
  mistake: Başında `self.` olmayan `goals` yerel bir değişkendir, `__init__` bitince kaybolur. Nesnenin böyle bir özelliği hiç olmaz.
  exit: "`a = Team()`, `b = a` ve `c = Team()` yazıp üç adla da birer kez `score()` çağırıyoruz. `a.goals` ve `c.goals` kaç olur? Neden?"
  exit_answer: 2 ve 1. `a` ile `b` aynı nesnenin iki adıdır; `c` ise ayrı bir nesnedir.
