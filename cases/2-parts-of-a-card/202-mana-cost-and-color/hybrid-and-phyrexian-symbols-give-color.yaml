format: 1
id: hybrid-and-phyrexian-symbols-give-color
title: Hybrid and Phyrexian symbols give their colors however they were paid
rules:
  2026-04: ["202.2d"]
players:
  - name: Alex
    hand: [Boros Recruit, Porcelain Legionnaire]
    battlefield: [3 Mountain]
  - name: Bianca
steps:
  - {cast: Boros Recruit, by: Alex}
  - resolve: all
  - {cast: Porcelain Legionnaire, by: Alex, pay: [2 Mountain, {life: 2}]}
  - resolve: all
  - expect: {cards: {Boros Recruit: {colors: [red, white]}, Porcelain Legionnaire: {zone: battlefield, colors: [white]}}}
