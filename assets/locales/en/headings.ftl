# What people write above the columns of a word list, parted by commas. Nothing here is shown.
# Case and spaces do not matter. `heading-title` has the words of a title such as "Unit 3".

heading-front = front, front side
heading-back = back, back side
heading-word = word, words, vocabulary, vocab, term, terms, phrase, phrases, headword
heading-character = character, characters, hanzi, kanji, hanja, simplified, traditional
heading-meaning = meaning, meanings, definition, definitions, translation, translations, gloss
heading-question = question, questions, q, problem, expression, sum
heading-answer = answer, answers, a, result, product
heading-english = English, en, Englisch, anglais, inglés
heading-chinese = Chinese, Mandarin, zh, cn
heading-japanese = Japanese
heading-korean = Korean
heading-vietnamese = Vietnamese
heading-indonesian = Indonesian
heading-french = French, français, Französisch
heading-german = German, Deutsch
heading-spanish = Spanish, español
heading-reading = reading, readings, pinyin, romaji, romanization, romanisation, transliteration, kana, hiragana, furigana, zhuyin, jyutping
heading-sound = phonetic, phonetics, pronunciation, IPA, transcription, audio
heading-number = #, no, nr, number, id, index
heading-section = unit, lesson, chapter, page, level, grade, category, topic
heading-class = pos, type, part of speech, word class, article, Artikel, gender, plural
heading-remark = tags, tag, note, notes, example, examples, sentence, comment
heading-title = unit, lesson, chapter, module, word list, vocabulary
