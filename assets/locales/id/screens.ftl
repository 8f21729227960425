### What the screens say.

title = Sambung Gambar
close = Tutup
dismiss = OK
fewer = Kurangi: { $what }
more = Tambah: { $what }
kind-count = { $n } jenis
closed-edges = Tepi tertutup
limit-of = Batas { $time }

## Mode

mode-journey = Perjalanan
mode-daily = Harian
mode-classic = Klasik
mode-countdown = Hitung mundur
mode-puzzle = Teka-teki
mode-drawn = Papan sendiri
mode-versus = Tanding
mode-run = Maraton
mode-relaxed = Santai
mode-words = Pasangan kata
mode-practice = Latihan

## Difficulty

difficulty-easy = Mudah
difficulty-normal = Sedang
difficulty-hard = Sulit
difficulty-easy-note = Selalu ada banyak pasangan yang bisa disambung.
difficulty-normal-note = Ada yang langsung terlihat, ada yang perlu dicari.
difficulty-hard-note = Hanya sedikit yang bisa disambung, jadi carilah dengan teliti.

## Shift

shift-none = Diam
shift-down = Jatuh
shift-up = Naik
shift-left = Geser ke kiri
shift-right = Geser ke kanan
shift-split-vertical = Berpisah ke atas dan bawah
shift-gather-vertical = Berkumpul dari atas dan bawah
shift-split-horizontal = Berpisah ke kiri dan kanan
shift-gather-horizontal = Berkumpul dari samping
shift-shear-horizontal = Atas ke kiri, bawah ke kanan
shift-shear-vertical = Kiri turun, kanan naik
shift-outward = Menyebar ke luar
shift-inward = Berkumpul ke tengah

## Help used

help-used-none = Tanpa bantuan
help-used-solution = Solusi ditampilkan
help-used-hints = { $n } petunjuk
help-used-free-hints = { $n } petunjuk gratis
help-used-reshuffles = { $n } kali acak
help-used-undos = { $n } kali urung

## Home

home-tagline = Sambungkan pasangan. Habiskan papan.
home-play = Main
home-continue = Lanjutkan
home-guided = Dengan panduan singkat
home-pairs-left = Sisa { $n } pasang
home-label = Beranda
home-about-classic = Pecahkan rekor waktu
home-about-relaxed = Tanpa jam, tanpa kalah
home-about-journey = 120 level berbintang
home-about-daily = Papan baru tiap hari
home-about-run = 13 papan, sedikit nyawa
home-about-versus = Lawan teman atau komputer
home-unfinished = Belum selesai
home-boards = { $n } papan
home-streak = { $n } hari
home-large = Teks dan ubin besar
home-no-clock = Tanpa jam

## Board

board-label = Papan
board-empty = kosong
board-wall = dinding
board-face-down = tertutup
board-place = baris { $row }, kolom { $col }
board-cell = { $content }, { $place }
board-marked = { $face }, { $mark }
board-zoom-in = Perbesar
board-turned = Papan diputar agar muat di layar: { $name }
board-zoom-out = Perkecil

## Hud

hud-pairs = Pasangan
hud-gold = Sisa emas
hud-pair-count = { $n }
hud-time = Waktu
hud-time-left = Sisa waktu
hud-score = Skor
hud-best = Terbaik
hud-to-beat = Target
hud-pace = Selisih
hud-ahead = Unggul
hud-behind = Tertinggal
hud-combo = Kombo
hud-combo-of = Kombo { $n }
hud-hint = Petunjuk
hud-reshuffle = Acak
hud-undo = Urung
hud-redo = Ulang
hud-pause = Jeda
hud-reveal = Solusi
hud-firecracker = Petasan
hud-stop-revealing = Berhenti
hud-rewind = Kembali ke posisi aman
hud-tools = Bantuan dan jeda
hud-added = +{ $seconds } dtk
hud-taken = −{ $seconds } dtk
hud-free = gratis

## Outlook

outlook-winnable = Bisa menang
outlook-lost = Buntu
outlook-searching = Memeriksa
outlook-unknown = Belum pasti

## Guide

guide-straight = Pilih dua ubin yang menyala: garis lurus menyambungnya.
guide-one-turn = Garis boleh berbelok lewat kotak kosong. Pilih dua ini.
guide-two-turns = Paling banyak dua belokan, boleh lewat luar. Selanjutnya giliran Anda!
guide-skip = Lewati

## Comment

comment-matched = Cocok: { $face }. Sisa { $left } pasang.
comment-hinted = Petunjuk: { $face }, di { $from } dan { $to }.
comment-extra-turn = Garis itu perlu tiga belokan. Batasnya dua.
comment-out-of-reach = Belum ada garis yang bisa menyambung keduanya.
comment-struggling = Buntu? Coba Petunjuk atau Acak.
comment-struggling-in-puzzle = Buntu? Coba Petunjuk.
comment-unproven = Pasangan ini tebakan terbaik, dan gratis. Belum tentu menang.
comment-proved = Sekarang pasti: dengan pasangan ini papan masih bisa dimenangkan.
comment-thinking = Mencari langkah yang menang…
comment-hopeless = Dari sini papan tidak bisa dimenangkan.
comment-stuck = Tidak ada langkah lagi.
comment-burnt-out = Bom meledak, papan ini kalah.
comment-fizzled = Bomnya tidak meledak. Tidak apa-apa.
comment-unwinnable = Papan ini tidak bisa dimenangkan seperti yang digambar.
comment-rescued = Langkah habis, jadi ubin diacak gratis.
comment-reshuffled = Sudah diacak.
comment-undone = Diurungkan.
comment-redone = Diulang.
comment-flourish = { $n } beruntun!

## Refusal

refusal-nothing-to-undo = Tidak ada yang bisa diurungkan.
refusal-nothing-to-redo = Tidak ada yang bisa diulang.
refusal-not-in-this-mode = Mode ini tidak menyediakannya.
refusal-not-enough-time = Sisa waktu tidak cukup untuk itu.
refusal-no-arrangement = Tidak ditemukan susunan yang bisa menang di antara dinding.
refusal-none-winnable = Tidak diketahui posisi aman untuk kembali.
refusal-too-long = Bantuan sudah sebanyak yang muat dalam rekaman.

## Pause

pause-title = Dijeda
pause-resume = Lanjut
pause-restart = Mulai ulang
pause-another = Papan baru
pause-copy = Salin kode { $code }
pause-copied = Disalin: { $code }
pause-not-copied = Papan klip tidak tersedia. Ini teksnya: { $code }
left-game = Permainan tadi: { $progress }
left-take-back = Kembali ke sana
replace-title = Ada permainan yang belum selesai
replace-title-of = Permainan yang dimulai { $name } belum selesai
replace-note = Jika mulai yang baru, yang ini dihitung kalah.
replace-note-gentle = Papan baru akan menggantinya.
replace-note-words = Daftar baru akan menggantinya, dan kata yang salah tidak akan muncul lagi.
replace-keep = Teruskan
replace-drop = Tinggalkan
forfeit-title = Tampilkan solusi?
forfeit-note = Teka-teki ini tidak dihitung menang, dan percobaan berikutnya dianggap latihan.
forfeit-keep = Pikir lagi
forfeit-show = Tampilkan

## Result

result-won = Papan bersih!
result-gold = Semua emas terkumpul!
result-time-up = Waktu habis
result-out-of-lives = Nyawa habis
result-revealed = Itulah solusinya
result-best-time = Waktu terbaik baru!
result-best-score = Skor tertinggi baru!
result-best-puzzle = Penyelesaian terbaik Anda!
result-rank = Peringkat
result-bonus = Bonus waktu
result-own-best = Rekor pribadi!
result-board-best = Terbaik di papan ini!
result-on-board = Terbaik di papan ini: { $mark }
result-practised = Papan ini pernah Anda lihat, jadi tidak dihitung sebagai rekor.
practised = Sudah dilatih
result-to-beat = Terbaik: { $mark }
result-quicker = { $seconds } dtk lebih cepat dari rekor lama, { $mark }
result-slower = Kurang { $seconds } dtk dari rekor Anda, { $mark }
result-more = { $n } poin di atas rekor lama, { $mark }
result-fewer = Kurang { $n } poin dari rekor Anda, { $mark }
result-level = Menyamai rekor Anda, { $mark }
result-speed = Pasang per menit
result-combo = Kombo terpanjang
result-misses = Meleset
result-another = Papan baru
result-again = Ulangi

## New game

new-game-mode = Mode
new-game-classic = Habiskan papan dan kalahkan waktu terbaik.
new-game-countdown = Dua menit. Makin cepat, makin tinggi skor.
new-game-puzzle = Tanpa jam, tanpa acak. Pikirkan baik-baik.
new-game-relaxed = Tanpa jam, tanpa skor, tak bisa kalah. Petunjuk gratis.
new-game-size = Papan
new-game-small = Kecil
new-game-standard = Standar
new-game-large = Besar
new-game-giant = Raksasa
new-game-custom = Khusus
new-game-custom-note = Aturan Anda
new-game-shapes = Bentuk
new-game-shapes-note = Selalu berganti
new-game-shape = Bentuk: { $name }
new-game-surprise = Kejutan
new-game-tiles = { $name }, { $n } ubin
new-game-difficulty = Kesulitan
new-game-level = Tingkat: { $name }
new-game-rows = Baris
new-game-cols = Kolom
new-game-kinds = Jenis
new-game-minutes = Batas (menit)
new-game-no-limit = Tanpa
new-game-whole = Baris, kolom, dan jenis harus bilangan bulat.
new-game-time = Tulis batas dalam menit, misalnya 2, 1,5, atau 1:30.
new-game-outside = Garis boleh lewat luar
new-game-start = Mulai
new-game-more = Lainnya
new-game-back = Kembali
new-game-shift = Setelah tiap pasangan: { $name }

## Open

open-title = Buka papan
open-field = Tempel kode papan, atau barisnya
open-note = Anda juga bisa menempelnya kapan saja, atau menjatuhkan berkas ke jendela.
open-file = Pilih berkas…

## Records

records-played = Dimainkan
records-streak = Beruntun
records-unaided = Terbaik tanpa bantuan
records-replay = Rekaman
records-overall = { $played } kali · menang { $rate } · beruntun { $streak }, rekor { $best }
records-trend = { $games } permainan terakhir: terbaik { $best }, terbaru { $last }
records-oldest = dulu
records-newest = terbaru
records-whose = Permainan mana
records-recent = Permainan terakhir
records-everyone = Terbaik semua
records-mine = Terbaik saya
records-practised = Latihan terbaik
records-boards = { $n } papan
records-board = Papan
records-title = Rekor
records-empty = Selesaikan satu permainan, dan hasilnya muncul di sini.
records-none-won = Belum ada kemenangan.
records-setups = Mode dan papan
records-best-time = Waktu terbaik
records-best-score = Skor tertinggi
records-today = Terbaik hari ini
records-average = Rata-rata { $n }
records-won = Menang { $rate }
records-unfinished = Tidak selesai
records-no-record = Ulangan, bukan rekor
records-help = Bantuan
records-name = Nama
records-date = Tanggal
records-export = Ekspor…
records-import = Impor…
records-afresh = Mulai dari nol…
records-afresh-title = Mulai rekor Anda dari nol?
records-afresh-note = Rekor dan rata-rata dihitung ulang. Bintang, hari beruntun, dan koleksi tetap ada, dan rekor lama bisa dikembalikan kapan saja.
records-afresh-do = Mulai dari nol
records-since = Sejak { $date }
records-restore = Kembalikan rekor lama

## Journey

journey-next = Level berikutnya
journey-coming = Level berikutnya:
journey-postcard = Lihat kartu pos
journey-done = { $name } selesai!
journey-greetings = Salam dari { $name }
journey-opened = Jalan ke { $name } terbuka.
journey-map = Peta
journey-locked = Menangkan level sebelumnya untuk membukanya.
journey-shut = terkunci
journey-level = Level { $n }
journey-stars = { $n } bintang
journey-within = dalam { $time }
journey-shift = Baru! Setelah tiap pasangan: { $name }.
journey-walls = Baru! Dinding tetap diam, garis harus memutarinya.
journey-closed-edges = Baru! Tepi tertutup: garis tidak bisa lewat luar.
journey-mark = Baru! { $rule }
journey-first = Bukit dan Sungai
wonder-title = Keajaiban
wonder-level = Keajaiban { $n }
ending-open = Ujung jalan
ending-first-title = Anda tiba di Istana Bulan
ending-first = Dari kolam teratai ke bulan, sepasang demi sepasang. Kelinci Giok sudah menuang teh. Beristirahatlah, dan tengok jalan yang telah dilalui.
ending-wonder-title = Selamat Tahun Baru!
ending-wonder = Es telah mencair, pintu terbuka, dan kembang api terakhir sudah naik. Anda pulang tepat waktu untuk jamuan.
ending-stars = Bintang
ending-time = Jumlah waktu terbaik

## Daily

daily-streak = Beruntun
daily-best-streak = Terpanjang
daily-earlier = Bulan sebelumnya
daily-later = Bulan berikutnya
daily-on-time = menang pada harinya
daily-late = menang belakangan
daily-today = Hari ini semua orang mendapat papan yang sama.
daily-past = Hari yang lalu bisa dimainkan, tetapi tidak menyambung rentetan.
daily-share = Salin hasil
daily-month = Bulan ini: { $n } dari { $total }

## Replay

replay-watch = Tayang ulang
replay-race = Lomba
replay-save = Simpan…
replay-play = Putar
replay-speed = Kecepatan
replay-position = Posisi
replay-you = Anda
replay-ghost = Bayangan
replay-ahead = unggul { $seconds } dtk
replay-pairs-ahead = unggul { $n } pasang
replay-behind = kalah { $seconds } dtk
replay-to-beat = Sasaran: { $mark }
replay-beat = Anda mengalahkan bayangan dengan { $seconds } detik.
replay-beaten = Bayangan lebih cepat { $seconds } detik.
replay-tie = Seri!
replay-beat-finish = Anda membersihkan papan, bayangan tidak.
replay-beaten-finish = Bayangan membersihkan papan, dan menang.
replay-beat-by = Anda mengalahkan bayangan: { $by }.
replay-beaten-by = Bayangan menang: { $by }.
replay-by-points = { $n } poin lebih banyak
replay-by-hints = { $n } petunjuk lebih sedikit
replay-by-undos = { $n } kali urung lebih sedikit

## Versus

versus-way-computer = Komputer
versus-way-host = Buat ruang
versus-way-join = Gabung ruang
versus-way-computer-note = Lawan satu sampai lima.
versus-way-host-note = Teman sejaringan bergabung.
versus-way-join-note = Teman sudah membukanya.
versus-way-duo = Satu layar
versus-way-duo-note = Berdua, berdampingan.
versus-note-duo = Permainan ini tidak dicatat.
versus-go-duo = Mulai
versus-note-computer = Lomba tidak punya jeda atau urung.
versus-note-host = Untuk jaringan rumah yang Anda percayai.
versus-note-join = Kodenya ada di layar tuan rumah.
versus-go-computer = Mulai
versus-go-host = Buka ruang
versus-go-join = Masuk
versus-joining = Menyambung…
versus-opponents = Lawan
versus-rival-count = { $n } lawan
versus-strength = Kekuatan
versus-strength-beginner = Pemula
versus-strength-skilled = Mahir
versus-strength-master = Ahli
versus-friends = Teman
versus-with-items = Item
versus-items-rule = Item: tiap { $n } pasangan cepat beruntun memberi petunjuk, acak, atau serangan
versus-name = Nama Anda
versus-address = Alamat
versus-code = Kode ruang
versus-nearby = Ruang di jaringan Anda
versus-seeking = Mencari ruang di jaringan. Jika tidak muncul, ketik alamat dari layar tuan rumah.
versus-room-of = Ruang { $name }
versus-invite = Teman memilih Tanding, lalu Gabung ruang, dan memasukkan kode ini.
versus-host = Tuan rumah
versus-wins = { $n } menang
versus-ready = Siap
versus-not-ready = Belum siap
versus-presence-away = Menyambung lagi
versus-presence-left = Keluar
versus-free-seat = Kursi kosong
versus-add-computer = Tambah pemain komputer
versus-remove = Keluarkan { $name }
versus-im-ready = Saya siap
versus-unready = Tunggu saya
versus-alone = Tunggu teman, atau tambah pemain komputer.
versus-starts-when = Lomba dimulai saat semua siap.
versus-get-ready = Bersiap
versus-tools = Item dan keluar
versus-pairs-left = sisa
versus-aim = Arahkan serangan ke { $name }
versus-item-hint = Petunjuk
versus-item-reshuffle = Acak
versus-item-mirror = Cermin
versus-item-fog = Kabut
versus-item-pairs = +2 pasang
versus-earned = Anda mendapat item: { $item }
versus-thrown = Serangan dikirim: { $item }
versus-a-rival = Seorang lawan
versus-struck-mirror = { $name } mencerminkan papan Anda!
versus-struck-fog = { $name } mengabuti papan Anda!
versus-struck-pairs = { $name } menambah dua pasang untuk Anda!
versus-hopeless = Papan ini perlu diacak. Acak gratis diberikan saat langkah habis.
versus-one-item = −1 item
versus-refusal-none-left = Anda tidak memilikinya.
versus-refusal-not-in-this-mode = Lomba ini tidak menyediakannya.
versus-returning = Sambungan terputus. Menyambung lagi…
versus-awaited = Menunggu { $name } tersambung lagi: mungkin ia selesai lebih dulu.
versus-finish-alone = { $why } Anda bisa menyelesaikannya sendiri.
versus-leave = Keluar
versus-stay = Tetap
versus-leave-title = Keluar?
versus-leave-loses = Lomba masih berjalan. Keluar dihitung kalah.
versus-leave-undecided = Tuan rumah belum memastikan hasil Anda. Jika keluar sekarang, hasilnya tidak dihitung.
versus-leave-closes = Anda tuan rumah: ruang ditutup untuk semua.
versus-leave-room = Anda akan meninggalkan ruang.
versus-won = Anda menang!
versus-lost = { $name } menang
versus-undecided = Selesai sendiri dalam { $time }: tidak menang, tidak kalah.
versus-rematch = Tanding ulang
versus-to-lobby = Kembali ke ruang
versus-another = Lomba lain
versus-same = Papan sama untuk semua. Yang pertama menghabiskannya menang.
versus-shared = Satu papan, dihabiskan bersama.
versus-leads = Kejar aku!
versus-hit = Aduh!

## Players

players-title = Pemain
players-who = Siapa yang bermain?
players-nameless = Pemain
players-name = Nama
players-add = Tambah pemain baru
players-rename = Jadikan nama saya
players-note = Tiap pemain punya Perjalanan, rentetan, dan angkanya sendiri.
players-picture = Gambar
players-merge = Gabung…
players-delete = Hapus…
players-cancel = Batal
players-merge-title = Berikan permainan { $name } kepada pemain lain?
players-merge-into = Gabungkan ke
players-merge-do = Gabung
players-delete-title = Hapus { $name }?
players-delete-note = Permainannya hilang dari rekor.
players-delete-do = Hapus
players-undoable = Anda bisa membatalkannya kapan saja di Pemain.
players-former = Pemain yang dihapus
players-deleted = dihapus
players-merged = digabung ke { $name }
players-restore = Kembalikan

## Settings

settings-title = Setelan
settings-language = Bahasa
settings-system = Sistem
settings-tiles = Ubin
settings-animals = Hewan
settings-food = Makanan
settings-mahjong = Mahyong
settings-symbols = Simbol
settings-toys = Mainan
settings-travel = Wisata
settings-backdrop = Pemandangan dan musik
settings-lake = Danau
settings-garden = Taman
settings-peaks = Puncak
settings-theme = Tema
settings-light = Siang
settings-dark = Malam
settings-effects = Efek
settings-music = Musik
settings-mute = Bisukan
settings-calm = Kurangi gerakan
settings-lamp = Tunjukkan apakah papan bisa menang
settings-text-size = Ukuran teks
settings-large-tiles = Ubin besar
settings-hide-clock = Sembunyikan jam jika tanpa batas
settings-show-pace = Tampilkan selisih dengan rekor

## Help

help-title = Cara main
help-rule = Pilih dua ubin bergambar sama. Keduanya hilang jika tersambung lewat kotak kosong dengan paling banyak dua belokan. Habiskan papan untuk menang.
help-straight = Lurus
help-one-turn = Satu belokan
help-two-turns = Dua belokan, boleh di luar
help-three-turns = Tiga terlalu banyak
help-tips = Perlu diketahui
help-fair = Setiap papan yang dibagi atau diacak bisa dimenangkan, dan petunjuk menjaganya tetap begitu.
help-costs = Petunjuk memakan { $hint } detik, acak { $reshuffle }, dan urung { $undo }. Saat langkah habis, acak gratis.
help-combo = Sepasang bernilai { $points }. Cocokkan lagi dalam { $seconds } detik untuk melipatkannya, hingga { $most } kali.
help-bonus = Dengan batas waktu, tiap detik yang tersisa bernilai { $points }.
help-twins = Klik kanan atau tahan sebuah ubin untuk menyalakan kembarannya.
help-twins-touch = Tahan sebuah ubin untuk menyalakan kembarannya.
help-credits = Lianliankan { $version }, lisensi MIT. Gambar emoji: Fluent Emoji oleh Microsoft (MIT). Ikon: Lucide (ISC). Fon: Fredoka, Nunito, dan LXGW WenKai TC (OFL).

## Keys

keys-title = Papan tik
keys-move = Pindah
keys-leap = Lompati celah
keys-pick = Pilih ubin
keys-twin = Kembaran berikutnya
keys-zoom = Zum papan besar
keys-paste = Tempel papan
keys-space = Spasi
keys-action-hint = Petunjuk
keys-action-reshuffle = Acak
keys-action-undo = Urung
keys-action-redo = Ulang
keys-action-pause = Jeda
keys-action-mirror = Lomba: cermin
keys-action-fog = Lomba: kabut
keys-action-pairs = Lomba: dua pasang
keys-action-another = Langsung papan baru
keys-action-new-game = Pilih papan
keys-action-open = Buka berkas
keys-action-copy = Salin kode
keys-action-mute = Bisukan
keys-action-full-screen = Layar penuh
keys-action-help = Halaman ini

## The Run

run-about = Tiga belas papan yang makin besar, masing-masing bergeser dengan cara lain.
run-rule-bar = Bilah menyusut, dan tiap pasangan mengisinya sedikit.
run-rule-lives = Waktu habis mengurangi satu nyawa.
run-rule-reward = Setelah tiap papan, pilih satu dari tiga hadiah.
run-rule-firecracker = Kombo panjang memberi petasan yang menghapus beberapa pasang.
run-pace = Tempo
run-without-gifts = Aturan lama
run-easy = Waktu longgar, nyawa lebih banyak.
run-normal = Terus bergerak, dan Anda akan jauh.
run-hard = Sedikit yang sampai akhir.
run-stage = Tahap
run-stage-of = Tahap { $n }
run-lives = Nyawa
run-one-life = −1 nyawa
run-cleared = Tahap { $n } selesai!
run-life-earned = +1 nyawa
run-hint-earned = +1 petunjuk
run-next = Berikutnya: { $name }
run-take = Pilih satu hadiah
run-gifts = Hadiah Anda: { $names }
run-bang = Dor!
run-charged = Dapat petasan! Nyalakan kapan saja (B).
run-charge = Kombo { $n } memberi satu petasan.
run-go = Mulai tahap { $n }
run-won = Anda menamatkan Maraton!
run-another = Maraton baru
run-restart = Dari tahap 1
run-furthest = Tahap terjauh
run-empty-bar = Waktu habis. Satu nyawa hilang, dan ubin diacak.
run-no-move = Langkah habis. Satu nyawa hilang, dan ubin diacak.
run-reshuffle = Diacak, dengan satu nyawa.
run-urgent = Waktu hampir habis!
run-hopeless = Papan ini akan buntu. Teruskan, atau acak sekarang.
run-no-hint = Petunjuk sudah habis.
run-last-life = Mengacak akan memakan nyawa terakhir.
gift-life = Nyawa
gift-life-note = Satu nyawa lagi.
gift-hints = Petunjuk
gift-hints-note = Empat petunjuk lagi.
gift-longer-bar = Waktu lebih
gift-longer-bar-note = Waktu tiap papan bertambah 12%.
gift-refill = Isi ulang
gift-refill-note = Tiap pasang mengembalikan 0,5 dtk lebih.
gift-wider-combo = Kombo mudah
gift-wider-combo-note = Kombo bertahan 0,6 dtk lebih lama.
gift-wager = Nekat
gift-wager-note = 6 poin lebih per pasang, waktu kurang 12%.
gift-thrift = Waktu itu uang
gift-thrift-note = 2 poin lebih untuk tiap detik sisa.
gift-short-fuse = Cepat menyala
gift-short-fuse-note = Petasan datang satu pasang lebih cepat.
gift-big-bang = Ledakan besar
gift-big-bang-note = Petasan menghapus dua pasang lebih banyak.

## Relaxed

relaxed-cleared = Papan selesai
relaxed-count = Sudah { $n } papan
relaxed-kept = Koleksi Anda memuat { $n } dari { $total } gambar ini.
relaxed-next = Papan berikutnya
relaxed-change = Pilih yang lain…

## Special tiles

marks-title = Ubin khusus
marks-with = Ubin khusus: { $rule }
marks-all = Semua ubin khusus
mark-ice = Es
mark-ice-rule = Es mencair saat ubin di sebelahnya diambil.
mark-ice-gone = Es mencair.
mark-crate = Peti
mark-crate-rule = Peti menghalangi garis sampai ubin di sebelahnya diambil.
mark-crate-gone = Sebuah peti pecah.
mark-lock = Gembok
mark-lock-rule = Gembok terbuka saat semua kunci diambil.
mark-lock-gone = Gembok terbuka.
mark-key = Kunci
mark-key-rule = Ubin berkunci diambil seperti ubin lain.
mark-key-gone = Kunci diambil.
mark-face-down = Tertutup
mark-face-down-rule = Pilih ubin tertutup untuk melihatnya. Mengambil ubin di sebelahnya akan membukanya.
mark-face-down-gone = Sebuah ubin terbuka.
mark-gold = Emas
mark-gold-rule = Ambil semua ubin emas untuk menang. Sisanya boleh tinggal.
mark-gold-gone = Emas diambil.
mark-fuse = Bom
mark-fuse-rule = Ambil bom dalam jumlah langkah yang tertera.
mark-fuse-gone = Sebuah bom dijinakkan.
mark-fuse-of = bom, sisa { $n } langkah

## The shelf

shelf-title = Koleksi
shelf-badges = Lencana
shelf-earlier = Halaman sebelumnya
shelf-later = Halaman berikutnya
shelf-spring = Musim Semi dan Panas
shelf-autumn = Musim Gugur dan Dingin
shelf-zodiac = Dua Belas Shio
shelf-flowers = Bunga Dua Belas Bulan
shelf-earned = Diraih.
shelf-not-yet = Belum.
shelf-new = Lencana baru: { $names }
prize-tiles = ubin { $name }
prize-scenery = pemandangan { $name }
prize-opened = Kini milik Anda. Pilih di Pengaturan.
prize-next = { $n } bintang lagi membuka { $name }
prize-use = Pakai
prize-in-use = Dipakai
shelf-medals = Medali Harian
shelf-medals-note = Sepuluh papan sebulan meraih perunggu, dua puluh perak, semuanya emas. Hari yang lalu juga dihitung.
medal-bronze = Perunggu
medal-silver = Perak
medal-gold = Emas
feat-first-win = Langkah Pertama
feat-first-win-note = Menang sekali
feat-regular = Pelanggan
feat-regular-note = Menang 50 kali
feat-veteran = Kawakan
feat-veteran-note = Menang 500 kali
feat-unaided = Mata Sendiri
feat-unaided-note = Menang 10 kali tanpa bantuan
feat-self-reliant = Mandiri
feat-self-reliant-note = Menang 100 kali tanpa bantuan
feat-unbeaten = Tak Terkalahkan
feat-unbeaten-note = Menang 10 kali beruntun
feat-quick = Tangan Cepat
feat-quick-note = Habiskan papan Klasik standar di bawah 2:00
feat-lightning = Kilat
feat-lightning-note = Habiskan papan Klasik standar di bawah 1:15
feat-large = Ruang Lapang
feat-large-note = Habiskan papan 144 ubin atau lebih
feat-giant = Pemindah Gunung
feat-giant-note = Habiskan papan raksasa
feat-hard = Jalan Terjal
feat-hard-note = Menangkan 10 papan sulit
feat-every-shift = Segala Arah
feat-every-shift-note = Menang dengan ke-13 cara geser
feat-collector = Kolektor
feat-collector-note = Habiskan 20 bentuk berbeda
feat-every-mark = Seribu Akal
feat-every-mark-note = Menang dengan keenam ubin khusus
feat-beat-the-clock = Kalahkan Waktu
feat-beat-the-clock-note = Habiskan papan Hitung mundur
feat-thinker = Pemikir
feat-thinker-note = Pecahkan 10 teka-teki baru tanpa petunjuk
feat-first-chapter = Di Jalan
feat-first-chapter-note = Menangkan 10 level Bukit dan Sungai
feat-journeys-end = Ke Bulan
feat-journeys-end-note = Tamatkan Bukit dan Sungai
feat-journey-stars = Langit Berbintang
feat-journey-stars-note = Raih semua bintang Bukit dan Sungai
feat-thaw = Es Mencair
feat-thaw-note = Menangkan 10 level Keajaiban
feat-wonders-end = Pulang untuk Jamuan
feat-wonders-end-note = Tamatkan Keajaiban
feat-wonder-stars = Mahaajaib
feat-wonder-stars-note = Raih semua bintang Keajaiban
feat-week = Sepekan Penuh
feat-week-note = Menangkan papan harian tujuh hari beruntun
feat-hundred-days = Seratus Hari
feat-hundred-days-note = Menangkan 100 papan harian
feat-halfway = Lewat Separuh
feat-halfway-note = Capai tahap 7 Maraton
feat-run-won = Tiga Belas Tuntas
feat-run-won-note = Tamatkan Maraton
feat-hard-run-won = Saraf Baja
feat-hard-run-won-note = Tamatkan Maraton pada tempo sulit
feat-unhurried = Tak Tergesa
feat-unhurried-note = Habiskan 25 papan Santai
feat-master-beaten = Penakluk Ahli
feat-master-beaten-note = Kalahkan komputer Ahli
feat-good-company = Teman Baik
feat-good-company-note = Berlomba dengan teman

## The workshop

workshop-title = Sanggar
workshop-boards = Papan saya
workshop-boards-note = Anda juga bisa menempel papan di sini, atau menjatuhkan berkasnya. Papan Anda muncul di Bentuk pada setiap pengaturan.
workshop-boards-note-touch = Papan Anda muncul di Bentuk pada setiap pengaturan.
workshop-pictures = Foto
workshop-pictures-note = Main dengan foto sendiri: pilih, atau jatuhkan ke jendela. Salinan kecil disimpan, jadi aslinya boleh dipindah.
workshop-pictures-note-touch = Main dengan foto sendiri. Salinan kecil disimpan di sini, dan tidak dikirim ke mana pun.
workshop-lists = Pasangan kata
workshop-lists-note = Sambungkan tiap kata dengan artinya. Tempel daftar di sini, atau buka berkas CSV, teks, Excel, atau Anki.
workshop-lists-note-touch = Sambungkan tiap kata dengan artinya. Berkas CSV, teks, Excel, atau Anki bisa dibuka.
workshop-deleted = Terhapus
workshop-deleted-note = Yang dihapus tetap di sini sampai Anda menghapusnya selamanya.
deleted-picture = Satu foto dari album ini
deleted-album = Album berisi { $n } foto
deleted-draft = Draf
workshop-name = Nama
workshop-untitled = Tanpa nama
workshop-sample = Contoh
workshop-edit = Ubah
workshop-keep = Simpan
workshop-draft = Lanjutkan draf
workshop-delete = Hapus “{ $name }”
workshop-moved = “{ $name }” kini ada di Terhapus, dan bisa dikembalikan.
workshop-delete-for-good = Hapus selamanya
workshop-delete-note = Ini hilang untuk semua orang di komputer ini, dan tidak bisa dikembalikan. Rekor Anda tetap ada.
workshop-discard = Buang draf?
workshop-discard-yes = Buang
workshop-discard-note = Anda sudah memulai yang lain, dan belum menyimpannya. Draf itu akan pindah ke Terhapus.
workshop-incomplete = Sebagian tidak terbaca, atau berasal dari versi lebih baru. Berkasnya dibiarkan apa adanya.
either-title = Kerangka, atau papan?
either-note = Bisa jadi ini hanya menunjukkan letak ubin, atau memang dimaksudkan dengan gambarnya.
either-outline = Isi dengan gambar
either-board = Mainkan apa adanya
editor-title = Penyunting
editor-new = Gambar papan
editor-how = Klik atau seret untuk melukis. Dengan tombol: panah, Spasi, dan Shift dengan panah.
editor-how-touch = Ketuk atau seret untuk melukis.
editor-tool = Kuas: { $name }
editor-tile = Ubin
editor-gap = Celah
editor-wall = Dinding
editor-mirror = Cermin
editor-mirror-none = Mati
editor-mirror-across = Datar
editor-mirror-down = Tegak
editor-mirror-both = Dua
editor-faces = Gambar
editor-dealt = Dibagikan
editor-placed = Saya atur
editor-face = Gambar: { $name }
editor-fuse = Langkah bom
editor-try = Coba
editor-back = Kembali ke penyunting
editor-trial = Uji coba tidak masuk rekor, dan permainan Anda tetap utuh.
editor-trial-label = Uji coba · Tidak dicatat
editor-copy = Salin sebagai teks
editor-export = Simpan ke berkas…
editor-tiles-dealt = { $n } ubin, dibagikan
editor-tiles-placed = { $n } ubin, diatur
album-add = Tambah foto…
album-add-folder = Tambah folder…
album-count = { $n } foto
album-picture = Foto { $n }
album-use = Pakai foto ini dalam permainan
album-in-use = Foto sendiri
album-none = Tidak dipakai
album-note = Permainan solo baru memakainya, dilengkapi dari set ubin. Permainan itu tidak masuk tabel rekor.
album-no-table = Dimainkan dengan foto sendiri, jadi tidak masuk tabel.
album-crop = Seret kotaknya, atau pakai tombol panah.
album-crop-touch = Seret kotaknya.
album-zoom = Zum
album-remove = Keluarkan
album-importing = Menambah foto
album-progress = Foto { $n } dari { $total }
words-new = Ketik atau tempel daftar
words-how = Ketik satu pasangan per baris. Tab dan Enter pindah ke sel berikutnya. Sel atau baris juga bisa ditempel.
words-how-touch = Ketik satu pasangan per baris, atau tempel beberapa baris.
words-check = Jika pasangannya salah, ubah cara membacanya.
words-encoding = Pengodean
words-separator = Pemisah kolom
words-sheet = Lembar
separator-tab = Tab
separator-comma = Koma
separator-semicolon = Titik koma
separator-bar = Garis tegak (Markdown)
separator-colon = Titik dua
separator-space = Spasi
separator-typed = Baris ketikan, seperti a = b
encoding-simplified = Tionghoa Sederhana
encoding-traditional = Tionghoa Tradisional
encoding-japanese = Jepang
encoding-korean = Korea
encoding-western = Eropa Barat
encoding-vietnamese = Vietnam
words-heading = Baris pertama adalah judul
words-parts = Bagian (satu daftar { $n } pasangan)
words-part-kept = Bagian { $n } sudah disimpan. Ini bagian berikutnya.
words-remove = Hapus baris { $n }
words-row-half = Baris { $row } hanya punya satu sisi.
words-row-long = Baris { $row } punya sisi yang lebih dari { $n } karakter.
words-too-many = Tidak ditempel, karena satu daftar paling banyak { $n } pasangan.
words-too-wide = Daftar hanya punya dua kolom, jadi sel selebihnya tidak ditempel.
words-matched = Sudah cocok
records-importing = Mengimpor papan, album, dan daftar
words-front = Depan
words-back = Belakang
words-swap = Tukar sisi
words-preview = Pasangan yang terbaca
words-count = { $n } pasang
words-more = Dan { $n } lagi.
words-per-board = Pasangan per papan
words-shuffled = Urutan acak
words-clock = Tampilkan jam
words-export = Simpan untuk kelas…
words-known = Hafal
words-status = { $name } · papan { $n } · sambungkan ubin terang dengan yang gelap
words-wrong = Keduanya bukan pasangan.
words-progress = Hafal { $n } dari { $total }
words-flawless = Tanpa satu kesalahan pun.
words-coming-back = Ini akan muncul lagi:
words-done = Daftar selesai!
words-to-practise = Perlu dilatih:
words-practise = Latih ini

## Review

review-title = Ulasan
review-graph = Waktu tiap pasangan
review-best = Permainan lain terbaik, { $time }
review-seconds = { $seconds } dtk
review-pair = Pasangan { $n } / { $total }
review-number = Ke-{ $n }
review-options = Lihat { $n } pasangan terbuka
review-open-of = Pasangan terbuka { $n } dari { $total }
review-open-pair = Pasangan ini bisa disambung
review-earlier = Pasangan sebelumnya
review-later = Pasangan berikutnya
review-played = Dimainkan
review-played-easiest = Dimainkan, dan paling mudah dilihat
review-easiest = Paling mudah dilihat
review-keeper = Ini akan menjaganya tetap bisa menang
review-longest = Pencarian terlama
review-working = Memeriksa tiap posisi…
review-sound = Setiap langkah menjaga papan tetap bisa menang.
review-lost-at-once = Papan sudah buntu setelah pasangan pertama. Belum pasti sebelumnya bisa menang.
review-lost-somewhere = Papan menjadi buntu di tengah jalan. Langkah mana, belum pasti.
review-open = Tidak ada langkah yang terbukti salah. Beberapa posisi belum pasti.
review-turn = Pasangan { $n } membuat buntu
review-cause-burnt-out = Sebuah bom jadi meledak.
review-cause-no-move = Tidak tersisa pasangan yang bisa disambung.
review-cause-wrong-twins = Keduanya perlu pasangan lain: dari situ semua jalan buntu.
review-cause-slid = Setelah ubin bergeser, semua jalan buntu.
review-cause-marks = Dengan ubin khusus yang tersisa, semua jalan gagal.
review-try = Coba dari sini
review-empty = Tidak ada pasangan yang diambil dalam permainan ini.
habits-title = Latih mata
habits-about = Dari permainan berwaktu terakhir: seberapa cepat Anda melihat tiap macam pasangan.
habits-wanting = Selesaikan { $n } permainan berwaktu lagi untuk melihat pasangan mana yang lambat Anda temukan.
habits-two-turns = Dua belokan
habits-round-the-edge = Lewat tepi
habits-far-apart = Berjauhan
habits-few = Masih terlalu sedikit untuk dinilai.
habits-slow = Ini memakan waktu { $percent }% lebih lama daripada pasangan lain.
habits-fine = Anda tidak lambat melihatnya.
drill-start = Latihan semenit
drill-found = { $n } ditemukan
drill-over = Semenit sudah habis. Pasangan dari petunjuk tidak dihitung.
drill-again = Sekali lagi

## Sharing

challenge-send = Tantang teman
challenge-reply = Balas dengan waktu Anda
challenge-copied = Disalin. Tempel ke obrolan; teman Anda menempelnya ke permainan.
challenge-reply-copied = Tersalin. Kirim lewat obrolan agar teman melihat pemenangnya.
challenge-beat = Anda mengalahkan { $name } dengan { $seconds } detik.
challenge-beaten = { $name } lebih cepat { $seconds } detik.
challenge-title = { $name } menantang Anda
challenge-friend = Seorang teman
challenge-you = Anda
challenge-to-beat = Waktu yang harus dikalahkan
challenge-how = Papannya sama. Jam baru berjalan setelah Anda mulai.
challenge-winner = Pemenang: { $name }, selisih { $seconds } dtk
challenge-play = Mainkan papan ini
share-title = Bagikan
share-reply = Balas
share-name = Nama Anda, agar teman tahu
card-save = Simpan gambar…
card-copy = Salin gambar
card-scan = Pindai untuk main papan ini
link-scan = Pindai dengan kamera ponsel untuk bermain. Tidak perlu memasang apa pun.
link-no-code = Ini terlalu panjang untuk kode QR. Kirim sebagai tautan atau berkas.
link-no-link = Ini terlalu panjang untuk kode QR atau tautan. Kirim sebagai berkas.
link-copy = Salin tautan
link-send = Kirim tautan
link-copied = Disalin. Tempel ke obrolan. Tautannya terbuka di ponsel atau komputer mana pun.
browser-elsewhere = Permainan sedang terbuka di tab lain.
browser-failed = Permainan berhenti. Yang sudah tersimpan tetap aman.
browser-go-on = Lanjutkan di sini
browser-full = Penyimpanan peramban penuh. Teruskan bermain; permainan menyimpan begitu ada ruang.
browser-failing = Peramban sedang tidak bisa menyimpan. Teruskan bermain; permainan terus mencoba.
browser-forbidden = Peramban ini tidak mengizinkan penyimpanan. Rekor hilang saat halaman ditutup, kecuali diekspor.
browser-keep = Amankan rekor
browser-keep-why = Rekor Anda hanya ada di peramban ini. Peramban bisa menghapusnya: Safari melakukannya setelah tujuh hari tidak dibuka.
browser-install = Tambahkan ke layar utama
browser-install-how = Di menu peramban, pilih “Tambahkan ke layar utama” atau “Instal”. Di dalam aplikasi obrolan, pilih dulu “Buka di peramban”.
browser-install-apple = Ketuk tombol Bagikan di Safari, lalu “Tambah ke Layar Utama”. Permainan di sana mulai tanpa rekor, jadi ekspor di sini lalu impor di sana.
browser-export = Simpan salinan
browser-export-how = Hasil ekspor adalah satu berkas berisi semuanya. Impor di sini, di ponsel lain, atau di versi komputer.
card-copied = Gambar disalin.
card-not-copied = Papan klip tidak menerima gambar. Simpan saja.

## Two at one screen

duo-race = Lomba
duo-together = Bersama
duo-controls = Main dengan
duo-controls-mouse = Tombol dan tetikus
duo-controls-keys = Tombol
duo-controls-touch = Sentuh
duo-head-start = Voor untuk pemain { $n }
duo-player = Pemain { $n }
duo-keys-left = W A S D dan Spasi
duo-keys-right = Panah dan Enter
duo-keys-all = Panah dan Spasi
duo-item-left = item: Q
duo-item-right = item: Backspace
duo-unproven = Papan ini mungkin buntu. Acak gratis.
duo-by-mouse = Tetikus
duo-by-touch = Sentuh
duo-cleared = Selesai bersama!
