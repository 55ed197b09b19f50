format: 1
id: level-symbols-cover-their-ranges
title: A leveler has the size and abilities of the band that its level counters fall in, ends included
rules:
  2026-04: ["107.8", "107.8a", "107.8b"]
players:
  - name: Alex
    battlefield: [{card: Student of Warfare, as: one, counters: {level: 1}}, {card: Student of Warfare, as: two, counters: {level: 2}}, {card: Student of Warfare, as: six, counters: {level: 6}}, {card: Student of Warfare, as: seven, counters: {level: 7}}]
  - name: Bianca
steps:
  - expect:
      cards: {one: {power: 1, keywords: []}, two: {power: 3, keywords: [first strike]}, six: {power: 3, keywords: [first strike]}, seven: {power: 4, keywords: [double strike]}}
