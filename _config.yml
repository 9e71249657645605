title: The Homebrew Rulebook
author: ""
copyright: ""
logo: book/logo.svg
only_build_toc_files: true
exclude_patterns: [".*", _site, node_modules, docs, rules, tests]

execute:
  execute_notebooks: force
  timeout: 300
  show_tb: true
  stderr_output: error

html:
  favicon: book/logo.svg
  use_multitoc_numbering: false

latex:
  use_jupyterbook_latex: false

sphinx:
  config:
    # In place of the default list, whose sphinx_thebe throws an error on every page.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_comments # Unused, but Jupyter Book always configures it.
      - sphinx_external_toc
      - sphinx_book_theme
      - rules.publish.extension
    project: The Homebrew Rulebook
    language: en
    myst_enable_extensions: [] # Dollar maths would fetch MathJax from a third party.
    myst_heading_anchors: 3
    nb_render_plugin: rulebook
    html_context:
      default_mode: auto
    html_copy_source: false
    html_use_index: false
    html_theme_options:
      logo:
        text: The Homebrew Rulebook
        alt_text: ""
      home_page_in_toc: true
      navbar_persistent: [] # Or there are two search boxes.
      search_bar_text: Search the book
      back_to_top_button: false
      show_toc_level: 2
      use_download_button: false
      use_fullscreen_button: false
      footer_content_items: [extra-footer.html]
      extra_footer: >-
        The text is under <a href="https://creativecommons.org/licenses/by-sa/4.0/">CC BY-SA 4.0</a>
        and the code under the MIT licence. Each chapter credits the post that it retells.
