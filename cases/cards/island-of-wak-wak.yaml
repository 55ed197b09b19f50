format: 1
name: Island of Wak-Wak
types: [Land]
text: |-
  {T}: Target creature with flying has base power 0 until end of turn.
