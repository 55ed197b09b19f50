format: 1
name: Black Sun's Zenith
mana_cost: "{X}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Put X -1/-1 counters on each creature. Shuffle Black Sun's Zenith into its owner's library.
