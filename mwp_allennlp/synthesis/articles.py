"""When "a" becomes "an"."""

# Matches the start of a lower-case word or number.
VOWEL_SOUND = r"(?!uni|use|usu|uk|eu|ewe|one\b|once)[aeiou]|hour|honest|\$?(?:8|1[18](?:,\d{3})*(?!\d))"
