"""Handouts and the certificate, as PDFs. No other package imports typst."""
