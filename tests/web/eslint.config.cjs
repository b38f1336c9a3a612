module.exports = [
    require('@eslint/js').configs.recommended,
    {
        rules: {
            'no-undef': 'off', // tsc knows the globals of each kind of file
            'eqeqeq': 'error',
            'indent': ['error', 4],
            'max-len': ['error', 110],
            'max-lines-per-function': ['error', 70],
            'no-shadow': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
            'quotes': ['error', 'single', {avoidEscape: true}],
            'semi': 'error',
        },
    },
];
