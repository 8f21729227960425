### What the backend and llk tell a player: mistakes, trouble and news.

## Board files

file-too-large = Ini lebih besar dari 1 MiB, batas berkas papan.
file-no-grid = Tidak ada baris ubin di dalamnya.
file-spreadsheet = Ini lembar kerja atau arsip, bukan teks. Simpan sebagai CSV, atau salin selnya dan tempel di sini.
file-unclosed = Lariknya tidak tertutup, jadi ujungnya tampak terpotong. Salin lagi sampai kurung terakhir.
file-cell = “{ $text }” bukan kotak. Tulis jenis 1 sampai 42, “.” untuk kotak kosong, atau “#” untuk dinding.
file-fuse = “{ $text }” bukan bom. Tulis jenis, f, dan 1 sampai 999 langkah, seperti 7f12.
file-no-key = Ada gembok di sini, tetapi tidak ada kunci di papan. Tambahkan satu, seperti 7k.
file-ragged = Baris ini punya { $found } kotak, sedangkan baris lain { $expected }.
file-odd-kind = Jenis { $kind } berjumlah ganjil ({ $count }), jadi satu ubin tidak punya kembaran.
file-kinds = Ada { $count } gambar berbeda, padahal papan memuat paling banyak 42.
file-outline = Ini kerangka yang belum bergambar. Isi dulu dengan “llk deal --shape”.
file-stacked = Ini susunan mahyong bertumpuk, permainan lain. Lianliankan dimainkan pada satu lapis datar.
file-shift = “{ $name }” bukan cara geser. Pilih salah satu: { $all }.
file-paths = “paths” adalah “outside” atau “inside”, bukan “{ $name }”.
file-key = “{ $key }” bukan pengaturan. Tulis “shift: …” atau “paths: …” pada baris tersendiri.
file-conflict = “{ $key }” diatur dua kali dengan nilai berbeda.
file-line = Baris { $line }: { $cause }

## Board codes

code-character = Kode papan tidak pernah memuat { $character }.
code-length = Kode papan terdiri atas 12 sampai 21 huruf dan angka; yang ini { $n }.
code-mistyped = Kode papan ini salah ketik: karakter pemeriksanya tidak cocok.
code-newer = Kode papan ini dari versi lebih baru. Perbarui untuk memainkannya.
code-several = Teks ini memuat lebih dari satu kode papan. Tempel yang ingin dimainkan saja.
code-none = Teks ini tidak memuat papan atau kode papan. Kode tampak seperti 1000-009K-PZ4D.

## Setting a game up

recipe-rows = Papan punya 2 sampai 40 baris, bukan { $n }.
recipe-cols = Papan punya 2 sampai 60 kolom, bukan { $n }.
recipe-kinds = Papan punya 1 sampai 42 jenis ubin, bukan { $n }.
recipe-shape-size = Papan berbentuk mengikuti baris dan kolom bentuknya.
recipe-too-many-kinds = Papan ini memuat { $pairs } pasang, terlalu sedikit untuk { $kinds } jenis. Pilih paling banyak { $pairs } jenis, atau papan lebih besar.
setup-limit = Batas waktu antara 5 detik dan 99 menit.
setup-level = Level itu tidak ada.
setup-marks = Ubin khusus dipakai di Klasik, Teka-teki, dan Santai.
setup-unfillable = Tidak ditemukan cara mengisi kerangka ini agar bisa dimenangkan. Kurangi dinding.
setup-too-much-ice = Tidak ditemukan cara mengisi kerangka ini agar bisa dimenangkan. Kurangi es.
setup-too-many-crates = Tidak ditemukan cara mengisi kerangka ini agar bisa dimenangkan. Kurangi peti.
setup-too-many-locks = Tidak ditemukan cara mengisi kerangka ini agar bisa dimenangkan. Kurangi gembok.
setup-too-many-fuses = Tidak ditemukan cara mengisi kerangka ini agar bisa dimenangkan. Kurangi bom.
setup-too-many-marks = Tidak ditemukan cara mengisi kerangka ini agar bisa dimenangkan. Kurangi ubin khusus.
setup-outline = Papan sendiri dipakai di Klasik, Teka-teki, Santai, dan Tanding.
setup-date = Tanggal itu tidak ada.
setup-not-open = Papan ini belum terbuka.
setup-race-board = Papan lomba paling banyak 600 kotak, misalnya 20×30.
setup-not-dealt = Papan ini digambar tangan. Buka berkasnya untuk memainkannya.

## Replays

replay-too-long = Rekaman ini lebih panjang dari permainan nyata mana pun, atau lebih besar dari 32 MiB.
replay-damaged = Rekaman ini rusak pada baris { $line }.
replay-newer = Rekaman ini dari versi lebih baru. Perbarui untuk menontonnya.
replay-illegal = Ini bukan rekaman permainan nyata: aksi { $number } melanggar aturan.
replay-wrong-board = Ini bukan rekaman permainan nyata: papannya tidak sesuai kodenya.
replay-wrong-result = Ini bukan rekaman permainan nyata: waktu atau skornya tidak cocok.
replay-missing = Rekaman permainan ini tidak tersimpan di sini.
replay-saved = Rekaman disimpan.

## Rooms

room-address = Itu bukan alamat di jaringan ini. Layar tuan rumah menampilkannya, seperti 192.168.1.20.
room-none = Tidak ada ruang terbuka di alamat itu.
room-no-answer = Tidak ada jawaban dari alamat itu. Apakah kedua komputer sejaringan? Tuan rumah Windows harus mengizinkan permainan di firewall, juga untuk jaringan publik.
room-not-permitted = Mac ini tidak bisa menjangkau alamat itu. Izinkan Lianliankan di Pengaturan Sistem, Privasi & Keamanan, Jaringan Lokal; jika sudah, periksa alamatnya.
room-discovery = Komputer ini tidak bisa mencari ruang. Ketik saja alamat ruangnya.
room-host-newer = Tuan rumah memakai versi lebih baru. Perbarui untuk bergabung.
room-host-older = Tuan rumah memakai versi lebih lama. Minta ia memperbarui.
room-wrong-code = Itu bukan kode ruangnya. Kodenya ada di layar tuan rumah.
room-too-many-guesses = Terlalu banyak kode salah. Coba lagi semenit lagi.
room-full = Ruang penuh: sudah ada enam pemain.
room-racing = Ada lomba di ruang itu. Bergabunglah setelah selesai; jika Anda tadi ikut, coba lagi beberapa detik lagi.
room-removed = Tuan rumah mengeluarkan Anda dari ruang.
room-replaced = Kursi Anda diambil alih dari sambungan lain.
room-dismissed = Tuan rumah tidak bisa menerima kiriman permainan ini, dan menutup sambungan.
room-not-a-host = Yang menjawab di alamat itu bukan ruang Lianliankan.
room-host-gone = Tuan rumah sudah pergi.
room-seat-lost = Sambungan terputus terlalu lama, dan ruang berlanjut tanpa Anda.
room-already-left = Anda sudah keluar dari lomba ini. Bergabunglah lagi setelah selesai.
room-cut-off = Tuan rumah tidak terjangkau selama 30 detik.
room-cannot-open = Tidak bisa membuka ruang: { $error }
room-leave-first = Keluar dari lomba dulu.
racer-nameless = Pemain
# Six names, with spaces between them.
racer-computers = Panda Harimau Nuri Monyet Lumba-lumba Kelinci

## Opening, importing and exporting

board-no-tiles = Papan ini tidak punya ubin.
drop-empty = Tidak ada berkas yang masuk. Simpan dahulu ke folder, lalu jatuhkan di sini.
drop-one-at-a-time = Tidak dibuka, karena hanya satu permainan atau daftar yang bisa dibuka sekaligus.
import-too-large = Ini bukan ekspor permainan ini, dan lebih besar dari 64 MiB, batas untuk berkas lain.
import-newer = Ini dari versi lebih baru. Perbarui, lalu impor.
import-no-records = Tidak ada rekor Lianliankan di dalamnya.
cannot-write = Tidak bisa menulisnya: { $cause }.
cannot-read = Tidak bisa membacanya: { $cause }.
about-file = { $name } – { $cause }
io-not-found = berkas tidak ada
io-folder = itu folder
io-denied = izin ditolak
io-read-only = disk hanya-baca
io-full = disk penuh
io-held = program lain sedang memakai berkas
io-other-window = jendela lain sedang membuka rekor
io-other = sistem berkata “{ $error }”
export-done = Permainan diekspor: { $games }.
import-done = Permainan baru diimpor: { $added }.
import-partial = Berkas rusak, jadi hanya sebagian yang terbaca.
import-whose = { $name }: { $games }.
import-unfinished = Permainan yang belum selesai: { $count }.
import-only-bests = Berkas ini hanya berisi waktu terbaik. Untuk semua permainan, pakai Ekspor di komputer satunya.
import-bad-replays = Rekaman yang tidak terbaca: { $count }.
import-bad-games = Permainan belum selesai yang tidak terbaca: { $count }.
import-too-many-players = Pemainnya lebih dari 1.000, batas untuk impor.
two-sentences = { $first } { $second }

## Stored data

setting-invalid = Itu bukan pengaturan yang sah.
player-name-taken = Pemain lain sudah memakai nama itu.
player-name-former = Pemain yang dihapus memakai nama itu. Kembalikan dia, atau pilih nama lain.
player-unknown = Pemain itu tidak ada.
player-only = Tambah pemain lain sebelum menghapus satu-satunya.
player-restored = { $name } sudah kembali, dengan semua permainannya.
players-unread = Pemain tidak bisa diubah sampai rekor bisa dibaca dan disimpan lagi.
cannot-save = Tidak bisa menyimpan: { $cause }. Teruskan bermain; permainan menyimpan begitu bisa.
saved-again = Semuanya sudah tersimpan lagi.
game-damaged = Permainan yang belum selesai tidak terbaca, jadi berkasnya disisihkan; rekor Anda tidak terpengaruh.
game-unreadable = Permainan yang belum selesai saat ini tidak terbaca: { $cause }. Berkasnya dibiarkan, dan kembali begitu bisa dibaca.
game-newer = Permainan yang belum selesai berasal dari versi lebih baru, jadi tidak disentuh. Perbarui untuk melanjutkannya.
profile-newer = Rekor Anda berasal dari versi lebih baru, jadi tidak disentuh dan permainan baru disimpan di sampingnya; harap perbarui.
profile-damaged = Berkas rekor rusak, jadi disisihkan dan semua yang bisa diselamatkan sudah kembali (permainan dipulihkan: { $games }).
profile-missing = Berkas rekor hilang, jadi dipulihkan dari cadangannya (permainan dipulihkan: { $games }).
copy-games-found = Program cadangan atau sinkronisasi menambah rekor Anda. Permainan yang diambil: { $games }.
copy-game-found = Program lain meninggalkan salinan permainan yang belum selesai. Tidak ada langkah yang hilang.

## The workshop

sketch-no-tiles = Lukis sedikitnya dua ubin.
sketch-no-key = Gembok perlu kunci di suatu tempat pada papan.
sketch-untwinned = Tiap gambar harus berjumlah genap. Yang dilingkari belum.
sketch-spare = Jumlah tempatnya ganjil, jadi satu dibiarkan kosong.
picture-unknown = Ini bukan gambar JPEG, PNG, atau WebP.
picture-heic = HEIC tidak bisa dibaca di sini. Ekspor sebagai JPEG dari aplikasi foto, atau atur iPhone ke Pengaturan › Kamera › Format › Paling Kompatibel.
picture-too-large = Ini melebihi batas { $megapixels } megapiksel atau { $mebibytes } MiB.
picture-too-heavy = Membukanya butuh terlalu banyak memori. Simpan lebih kecil, atau sebagai JPEG yang tidak progresif.
picture-damaged = Gambar rusak atau terpotong.
picture-repeated = Album sudah punya foto ini.
pictures-none = Folder itu tidak berisi gambar JPEG, PNG, atau WebP.
pictures-added = Foto ditambahkan: { $n }.
pictures-full = Album memuat { $n } foto; tidak masuk: { $left }.
album-full = Album memuat { $n } foto. Keluarkan satu dahulu.
list-too-large = Ini melebihi batas daftar: { $mebibytes } MiB, dan 32 MiB untuk lembar kerja setelah dibongkar.
list-too-long = Daftar memuat paling banyak { $n } pasang. Bagilah menjadi beberapa.
list-too-many-rows = Isinya lebih dari { $n } baris. Bagilah menjadi beberapa berkas.
list-no-pairs = Tidak ada pasangan. Tulis satu pasangan per baris, seperti “apple = apel”, atau pakai dua kolom.
list-one-column = Daftar ini hanya punya satu kolom. Tiap kata perlu pasangannya, seperti “apple = apel”.
list-of-pictures = Salah satu sisi kartu ini berupa gambar. Daftar kata perlu teks di kedua sisi.
list-no-such-sheet = Buku kerja ini tidak punya lembar itu.
list-not-text = Ini tidak terbaca sebagai teks. Pilih pengodean lain, atau simpan sebagai “CSV UTF-8” atau .xlsx.
list-other-spreadsheet = Ini bukan berkas .xlsx, atau berkata sandi. Simpan sebagai .xlsx atau CSV. Dari Anki, ekspor catatan sebagai teks biasa.
list-one-side = Baris yang dilewati karena hanya satu sisi: { $lines }.
list-long-side = Baris yang dilewati karena satu sisinya lebih dari { $n } karakter: { $lines }.
list-one-sheet = Hanya lembar “{ $name }” yang dibaca.
list-unformatted = Periksa baris ini, karena tanggal atau angkanya tidak tampil seperti di lembar kerja: { $lines }.
list-heading = Baris { $line } dianggap judul kolom.
list-titles = Baris yang dilewati karena berisi judul atau tanpa kata: { $lines }.
list-other-columns = Kolom yang tidak dipakai: { $columns }.
list-numbers = Nomor atau butir di depan kata sudah dibuang.
list-dictionary = Pelafalan dan kelas kata sudah dibuang.
list-markup = Format, suara, gambar, ruby, dan tanda isian sudah dibuang.
list-repeated-front = Sisi depan yang terulang di awal sisi belakang sudah dibuang.
list-english = Inggris dan Mandarin
list-pinyin = Hanzi dan Pinyin
list-times = Tabel perkalian
workshop-damaged = Berkas rusak, atau terpotong.
workshop-newer = Ini berasal dari versi lebih baru. Harap perbarui.
workshop-missing = Itu sudah tidak ada di sanggar.
workshop-saved = Berkas disimpan.
import-items = Baru di sanggar: { $count }.
export-incomplete = Sebagian sanggar tidak terbaca, dan tidak ikut diekspor.
import-bad-items = Papan, album, atau daftar yang tidak bisa disimpan: { $count }.

## Reviews and challenges

review-too-long = Permainan ini punya lebih dari { $n } pasangan, terlalu banyak untuk diulas.
challenge-from = Lianliankan: { $name } selesai dalam { $time }. Bisa lebih cepat? Tempel semua ini ke permainan.
challenge-plain = Lianliankan: bisa kalahkan { $time }? Tempel ke permainan.
challenge-answer = Lianliankan: waktumu { $other }, waktuku { $time }. Tempel seluruh pesan ini ke permainan untuk melihat pemenangnya.
challenge-link-from = Lianliankan: { $name } selesai dalam { $time }. Bisa lebih cepat? Buka tautannya untuk bermain.
challenge-link-plain = Lianliankan: bisa kalahkan { $time }?
challenge-link-answer = Lianliankan: waktumu { $other }, waktuku { $time }. Lihat pemenangnya:
challenge-not-won = Hanya permainan yang menang bisa dijadikan tantangan.
challenge-no-code = Papan ini tidak punya kode, jadi tidak bisa dijadikan tantangan. Bagikan rekamannya saja.
challenge-none = Tidak ada tantangan dalam teks ini.
challenge-garbled = Tantangan ini punya karakter yang salah atau hilang. Salin lagi seluruh pesannya.
challenge-several = Ada beberapa tantangan dalam teks ini. Tempel satu saja.
link-cut = Tautan ini terpotong atau berubah, atau bukan tautan permainan ini. Mintalah tautan yang utuh sekali lagi.
link-too-long = Isi tautan ini terlalu besar. Mintalah dalam bentuk berkas.
