format: 1
id: mirko-vosk-all-revealed-cards-go
title: With fewer than four lands in it, Mirko Vosk puts the whole library into the graveyard
rules:
  2026-04: ["609.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mirko%20Vosk%2C%20Mind%20Drinker
notes: From a ruling on Mirko Vosk, Mind Drinker.
players:
  - name: Alex
    battlefield: [{card: 'Mirko Vosk, Mind Drinker', as: m}]
  - name: Bianca
    library: [Forest, Grizzly Bears, Hill Giant]
steps:
  - {attack: {m: Bianca}, by: Alex}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {library: 0, graveyard: 3}}}}
