variables: Değişkenler
input_output: Girdi ve çıktı
types: Veri tipleri
operators: Aritmetik operatörler
strings: Karakter dizileri
decisions: Karar yapıları
logic: Mantıksal operatörler
for_loops: for döngüsü
while_loops: while döngüsü
functions: Fonksiyonlar
lists: Listeler
grids: İç içe listeler
chance: Rastgele sayılar
tuples: Demetler
sets: Kümeler
recursion: Özyineleme
dicts: Sözlükler
errors: Hatalar
classes: Sınıflar
files: Dosyalar
arrays: numpy dizileri
