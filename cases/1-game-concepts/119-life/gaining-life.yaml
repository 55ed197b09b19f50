format: 1
id: gaining-life
title: Gaining 7 life raises the total by 7, past the starting 20
rules:
  2008-10: ["215.3"]
  2026-04: ["119.3"]
players:
  - name: Alex
    life: 18
    hand: [Angel's Mercy]
    battlefield: [4 Plains]
  - name: Bianca
steps:
  - cast: Angel's Mercy
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {life: 25}
        Bianca: {life: 20}
