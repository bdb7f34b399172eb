"""Problems as printable sheets and as quiz files."""
